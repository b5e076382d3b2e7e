import type { Point, Tuning } from './common.js';
import type { Ball, Peg, PegEvent, PegShape, PegState } from './peg-game.js';

/** What a project adds to Shadow Bounce. A replay that uses any of it holds its `name`. */
export interface Extension {
  /** Give it a new name when its behaviour changes, since old replays then no longer match. */
  readonly name: string;
  readonly pegs?: readonly PegKind[];
  readonly powers?: readonly Power[];
  readonly modes?: readonly Mode[];
}

/** A kind of peg. */
export interface PegKind {
  /** One lower-case word: its cell in a board file, as in `grey_peg,300,400,sponge`. */
  readonly name: string;
  /** Grey by default. A blue one is destroyed by a strike, and can be picked as red. */
  readonly colour?: 'blue' | 'grey';
  /** Only `round` by default. */
  readonly shapes?: readonly PegShape[];
  /** Called when a ball has bounced off one, after the strike's usual effects. */
  onStrike?(game: HookContext, peg: Peg, ball: Ball): void;
  /** With this, balls pass through the peg, which must be grey. It is called in each tick of the overlap. */
  onTouch?(game: HookContext, peg: Peg, ball: Ball): void;
}

/** Something that the green peg can release, in a mode based on `adventure`. */
export interface Power {
  readonly id: string;
  /** Multiplies these, each by 0.1 to 10, for `turns` turns. */
  readonly factors?: {
    readonly [Stat in 'gravity' | 'airDrag' | 'restitution' | 'friction' | 'bucketWidth']?: number;
  };
  /** The turn of its release included; 1 by default. */
  readonly turns?: number;
  /** Its effect at once. `ball` is null if light took the green peg after its ball had left. */
  onRelease?(game: HookContext, green: Peg, ball: Ball | null): void;
}

/** A way to play, which starts from one of ours. */
export interface Mode {
  readonly id: string;
  /** `classic` by default. */
  readonly base?: 'classic' | 'adventure';
  /** For the run in Classic, and for each board in Adventure. */
  readonly shots?: number;
  /** A run under this tuning is ranked. */
  readonly tuning?: Tuning;
  /** Called for each event of a shot, a ball or its light, those of hooks included. */
  onEvent?(game: HookContext, event: HookEvent): void;
  /** Another way to clear a board than taking its red pegs. It is asked after each tick with a contact. */
  isCleared?(game: Pick<HookContext, 'state' | 'count'>): boolean;
}

/** What `onEvent` is told of. It hears nothing of turns, boards, scoring, or the end of the run. */
export type HookEvent = Exclude<
  Extract<PegEvent, { type: 'custom' | 'shade-lifted' } | { ball: number }>,
  { type: 'slot-scored' }
>;

/**
 * All that a hook can read and do, until it returns. Bots and verifying play hooks again, so a hook must keep
 * nothing of its own, and use no clock and no `Math.random`. Pegs and balls are named by id.
 */
export interface HookContext {
  readonly state: PegState;
  /** The standing pegs within `range` of a point that light from it would reach, less any on the point itself. */
  pegsInSight(from: Point, range: number): Peg[];
  /** Destroys a peg for its points, if it still stands. */
  destroy(peg: number): void;
  /** Speeds are held to the tuning's `topSpeed`. It does nothing in overtime, so that every turn ends. */
  setVelocity(ball: number, velocity: Point): void;
  /** Makes it a fire ball. */
  ignite(ball: number): void;
  /** Does nothing if 12 are in play, or once the turn is in overtime. */
  addBall(at: Point, velocity: Point): void;
  addPoints(points: number): void;
  /** A negative number takes shots away, down to none. */
  addShots(shots: number): void;
  /** Adds to a counter, which is 0 on each new board, and gives its total. */
  count(name: string, amount?: number): number;
  /** From 0 up to 1, drawn from the run's seed. */
  random(): number;
  /** Reports a `custom` event. */
  emit(name: string, data?: Readonly<Record<string, number | string | boolean>>): void;
}
