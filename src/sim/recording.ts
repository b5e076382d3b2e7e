import type { Entry } from '../formats/entries';
import { hasBegun } from '../formats/game-format';
import { type Checkpoint, REPLAY_VERSION, type Replay } from '../formats/replay';
import type { Setup, Vocabulary } from '../rules/contract';
import { TICKS_PER_SECOND } from '../rules/field';
import type { Playable } from './game';
import { Run } from './run';

const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

/** A moment that a recording can go back to. */
export interface Bookmark<Game extends Vocabulary> {
  readonly state: Game['state'];
  readonly commands: number;
  readonly hashes: number;
}

/** A run that keeps all that is needed to play it again. */
export class Recording<Game extends Vocabulary = Vocabulary> extends Run<Game> {
  /** The events with which the run began. */
  readonly opening: readonly Game['event'][];
  private readonly commands: Entry<Game>[] = [];
  private readonly hashes: Checkpoint[];

  constructor(
    readonly game: Playable<Game>,
    readonly setup: Setup<Game>,
  ) {
    const { state, events } = game.rules.start(setup);
    super(game.rules, state);
    this.opening = events;
    this.hashes = [{ tick: 0, hash: this.hash() }];
  }

  /** Whether the player has done anything yet, beyond waiting and getting into position. */
  get hasBegun(): boolean {
    return hasBegun(this.game.format, this.commands);
  }

  override send(command: Game['command']): Game['event'][] {
    const events = super.send(command);
    this.commands.push({ tick: this.state.tick, command });
    return events;
  }

  override tick(): Game['event'][] {
    const before = this.state.tick;
    const events = super.tick();
    const { tick } = this.state;
    if (tick > before && tick % CHECKPOINT_TICKS === 0) this.hashes.push({ tick, hash: this.hash() });
    return events;
  }

  /** This moment, to come back to. */
  bookmark(): Bookmark<Game> {
    return { state: this.rules.copy(this.state), commands: this.commands.length, hashes: this.hashes.length };
  }

  /** Goes back to a bookmark, as if nothing since had happened. */
  rewind({ state, commands, hashes }: Bookmark<Game>): void {
    Object.assign(this.state, this.rules.copy(state));
    this.commands.length = commands;
    this.hashes.length = hashes;
  }

  /** The run so far. */
  replay(): Replay<Game> {
    const { mode, seed, boards, tuning } = this.setup;
    return {
      version: REPLAY_VERSION,
      game: this.game.format.name,
      mode,
      seed,
      result: this.result(),
      tuning,
      commands: [...this.commands],
      hashes: [...this.hashes],
      boards,
    };
  }
}
