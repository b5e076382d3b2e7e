import * as v from 'valibot';
import { MOST_TICKS, writeReplay } from '../formats/replay';
import type { Message } from '../rules/contract';
import { BOT_NAMES, type BotName, type Bots } from '../sim/bots';
import type { Recording } from '../sim/recording';
import { type OutputLine, type ResultLine, stamped } from '../sim/run';
import type { Player } from '../sim/script';
import { COUNT, checked, oneOf, only } from './arguments';
import type { LibraryGame } from './games';
import type { Turns } from './turns';

/** All that a run needs of its game. */
export interface RunnableGame extends LibraryGame {
  readonly bots: Bots;
  readonly turns: Turns;
}

const BOT_NAME = oneOf(BOT_NAMES);
const ANY_BOT = v.union([BOT_NAME, v.function()], `${BOT_NAMES.join(' or ')}, or a function`);
const BOT_ANSWER = v.nullable(v.array(v.unknown(), 'a list of commands, or null'));
// No longer run can be recorded, and a bot that never plays must not hang its program.
const PLAY_OPTIONS = only({ maxTicks: v.optional(COUNT, MOST_TICKS) });
const CONTINUE = [{ type: 'continue' }];

/** The `Run` of the library's types, which describe its members. */
export class LibraryRun {
  readonly opening: readonly OutputLine[];
  readonly #game: RunnableGame;
  readonly #recording: Recording;
  /** The events of the commands since the last tick. */
  readonly #pending: Message[];
  readonly #players = new Map<BotName, Player>();

  constructor(game: RunnableGame, recording: Recording, pending: readonly Message[] = []) {
    this.#game = game;
    this.#recording = recording;
    this.#pending = [...pending];
    this.opening = recording.opening.map((event) => stamped(event, 0));
  }

  get state(): object {
    return this.#game.snapshot(this.#recording.state);
  }

  send(command: unknown): void {
    const known = checked('command', this.#game.format.commandSchema, command);
    if (this.#recording.status === 'playing') this.#obey([known]);
  }

  tick(...none: unknown[]): OutputLine[] {
    if (none.length > 0)
      throw new TypeError(
        'tick was given an argument; expected none. To pass several ticks, call play with maxTicks.',
      );
    const events = [...this.#pending.splice(0), ...this.#recording.tick()];
    return events.map((event) => stamped(event, this.#recording.state.tick));
  }

  playTurn(...none: unknown[]): OutputLine[] {
    if (none.length > 0)
      throw new TypeError('playTurn was given an argument; expected none. Send a command first, with send.');
    const { turns } = this.#game;
    const { state } = this.#recording;
    const lines: OutputLine[] = [];
    for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
      if (turns.isInSummary(state)) this.#obey(CONTINUE);
      const events = this.tick();
      lines.push(...events);
      if (this.#recording.status !== 'playing' || (turns.isOver(state, events) && !turns.isInSummary(state)))
        break;
    }
    return lines;
  }

  play(bot: unknown, options: unknown = {}): OutputLine[] {
    const chosen = checked('bot', ANY_BOT, bot);
    const player = typeof chosen === 'string' ? this.#ourBot(chosen) : this.#usersBot(chosen);
    const lines: OutputLine[] = [];
    let { maxTicks } = checked('options', PLAY_OPTIONS, options);
    for (; maxTicks > 0 && this.#recording.status === 'playing'; maxTicks--) {
      const commands = player(this.#recording.state);
      if (!commands) break;
      this.#obey(commands);
      lines.push(...this.tick());
    }
    return lines;
  }

  ask(bot: unknown): Message[] {
    return [...(this.#ourBot(checked('bot', BOT_NAME, bot))(this.#recording.state) ?? [])];
  }

  clone(): LibraryRun {
    return new LibraryRun(this.#game, this.#recording.branch(), this.#pending);
  }

  result(): ResultLine {
    return this.#recording.resultLine();
  }

  replay(): unknown {
    return JSON.parse(writeReplay(this.#recording.replay()));
  }

  #obey(commands: readonly Message[]): void {
    for (const command of commands) this.#pending.push(...this.#recording.send(command));
  }

  /** It has the run's seed, as on the command line, and so plays as it does there. */
  #ourBot(name: BotName): Player {
    const player = this.#players.get(name) ?? this.#game.bots[name](this.#recording.setup.seed);
    this.#players.set(name, player);
    return player;
  }

  #usersBot(bot: (run: LibraryRun) => unknown): Player {
    const { turns, format } = this.#game;
    return (state) => {
      if (turns.isInSummary(state)) return CONTINUE;
      if (!turns.takesInput(state)) return [];
      const commands = checked("The bot's answer", BOT_ANSWER, bot(this));
      return commands?.map((command) => checked("The bot's command", format.commandSchema, command)) ?? null;
    };
  }
}
