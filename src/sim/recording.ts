import type { Entry } from '../formats/entries';
import { isShot } from '../formats/game-format';
import { type Checkpoint, REPLAY_VERSION, type Replay } from '../formats/replay';
import type { GameTypes, Setup } from '../rules/contract';
import { TICKS_PER_SECOND } from '../rules/field';
import type { Playable } from './playable';
import { checkMode } from './registry';
import { Run } from './run';

const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

/** How many commands and hashes a run had at some moment. */
export interface Counts {
  readonly commands: number;
  readonly hashes: number;
}

/** A moment that a recording can go back to. */
export interface Bookmark<Game extends GameTypes> extends Counts {
  readonly state: Game['state'];
}

/** A run that keeps all that is needed to play it again. */
export class Recording<Game extends GameTypes = GameTypes> extends Run<Game> {
  /** The events with which the run began. */
  readonly opening: readonly Game['event'][];
  private commands: Entry<Game>[] = [];
  private hashes: Checkpoint[];

  constructor(
    readonly game: Playable<Game>,
    readonly setup: Setup<Game>,
  ) {
    checkMode(game, setup.mode);
    const { state, events } = game.rules.start(setup);
    super(game.rules, state);
    this.opening = events;
    this.hashes = [{ tick: 0, hash: this.hash() }];
  }

  /** Whether the player has fired a shot yet. */
  get hasBegun(): boolean {
    return this.commands.some(isShot);
  }

  /** The commands so far. */
  get entries(): readonly Entry<Game>[] {
    return this.commands;
  }

  /** How much has been recorded. */
  get counts(): Counts {
    return { commands: this.commands.length, hashes: this.hashes.length };
  }

  override send(command: Game['command']): Game['event'][] {
    const events = super.send(command);
    this.commands.push({ tick: this.state.tick, command });
    return events;
  }

  override tick(): Game['event'][] {
    const before = this.state.tick;
    const events = super.tick();
    if (this.state.tick > before) this.noteCheckpoint();
    return events;
  }

  /** Goes on towards a later tick with no commands: by one tick, or by several at once if nothing can happen in them. */
  stepTowards(tick: number): void {
    const { state } = this;
    const ticks = Math.min(tick - state.tick, CHECKPOINT_TICKS - (state.tick % CHECKPOINT_TICKS));
    if (this.rules.skip?.(state, ticks)) this.noteCheckpoint();
    else this.tick();
  }

  /** This moment, to come back to. */
  bookmark(): Bookmark<Game> {
    return { state: this.rules.copy(this.state), ...this.counts };
  }

  /** A second run with the same past, which goes its own way from here. */
  branch(): Recording<Game> {
    const copy = new Recording(this.game, this.setup);
    Object.assign(copy.state, this.rules.copy(this.state));
    copy.commands = [...this.commands];
    copy.hashes = [...this.hashes];
    return copy;
  }

  /** Goes back to a bookmark, as if nothing since had happened. */
  rewind({ state, commands, hashes }: Bookmark<Game>): void {
    Object.assign(this.state, this.rules.copy(state));
    this.commands.length = commands;
    this.hashes.length = hashes;
  }

  /** The run so far, less as many of its first commands and hashes as `skipped` counts. */
  replay(skipped: Counts = { commands: 0, hashes: 0 }): Replay<Game> {
    const { ruleset, mode, seed, boards, tuning } = this.setup;
    const needed = this.game.format.extensions?.filter((each) => each.isNeededBy(this.setup, this.commands));
    return {
      version: REPLAY_VERSION,
      game: this.game.format.name,
      ...(needed?.length ? { extensions: needed.map(({ name }) => name) } : {}),
      ruleset,
      mode,
      seed,
      result: this.result(),
      tuning,
      commands: this.commands.slice(skipped.commands),
      hashes: this.hashes.slice(skipped.hashes),
      boards,
    };
  }

  private noteCheckpoint(): void {
    const { tick } = this.state;
    if (tick % CHECKPOINT_TICKS === 0) this.hashes.push({ tick, hash: this.hash() });
  }
}
