import type { Cords } from '../cords';
import type { RunState } from '../run-state';
import type { Shape } from '../shapes';
import type { Vector } from '../vector';
import type { Board, PegColour, PegShape } from './board';
import type { Event } from './messages';
import type { Night } from './night/night-state';
import type { Tally } from './tally';
import type { Tuning } from './tuning';

/** A peg in play. Its id is its place in the board file, and in `State.pegs`. */
export interface Peg {
  readonly id: number;
  readonly shape: PegShape;
  at: Vector;
  outline: Shape;
  /** Only a peg that moves has one. */
  velocity?: Vector;
  colour: PegColour;
  standing: boolean;
  /** How many more times it only cracks, where it would be destroyed. */
  armour?: number;
}

/** A ball's last sign of getting anywhere, from which rule 18 of docs/playing.md counts. */
export interface StallCheck {
  readonly tick: number;
  readonly lowest: number;
  readonly greyStrikes: number;
}

/** A ball in flight. Its id is never used again in the run. */
export interface Ball {
  readonly id: number;
  at: Vector;
  velocity: Vector;
  fire: boolean;
  released: boolean;
  /** Whether it goes through the pegs that it destroys. */
  piercing?: true;
  /** How many portals it has been through, and the last tick in which it touched one. */
  passage?: { readonly trips: number; readonly tick: number };
  stall: StallCheck;
}

/** The ball that earns what a strike and its light go on to do. It may since have left the field. */
export type Striker = Pick<Ball, 'id' | 'fire' | 'piercing'>;

/** A flash on its way to other lanterns, which it reaches in `tick`. `ball` and `fire` are its striker's. */
export interface Spark {
  readonly lantern: number;
  readonly tick: number;
  readonly ball: number;
  readonly fire: boolean;
}

/** The bucket's centre, and its heading: -1 for left, 1 for right. */
export interface Bucket {
  readonly x: number;
  readonly heading: -1 | 1;
}

/** The powerup, on the `leg`th straight stretch of this turn's wandering. */
export interface Powerup {
  readonly at: Vector;
  readonly destination: Vector;
  readonly leg: number;
}

/** A number that a modifier can change: a tunable, how many pegs the aiming guide runs to, or how many buckets there are. */
export type Stat =
  | 'guideStrikes'
  | 'buckets'
  | keyof Pick<
      Tuning,
      | 'gravity'
      | 'wind'
      | 'airDrag'
      | 'restitution'
      | 'friction'
      | 'ballRadius'
      | 'bucketWidth'
      | 'fireRadius'
      | 'flashRadius'
      | 'chainRadius'
    >;

/** What each stack of a modifier does to stats: it adds its `bonuses`, and multiplies by its `factors`. */
export interface StatChanges {
  readonly bonuses?: Readonly<Partial<Record<Stat, number>>>;
  readonly factors?: Readonly<Partial<Record<Stat, number>>>;
}

/** A lasting effect in force. */
export interface Modifier extends StatChanges {
  readonly id: string;
  readonly stacks: number;
  /** This turn included. Without it, the effect lasts for the board. */
  readonly turnsLeft?: number;
}

/** What pegs' points are multiplied by, once so many of the board's reds have gone. */
export interface RedMultiplier {
  readonly percentCleared: number;
  readonly multiplier: number;
}

/** Two players on one board. `banked` has their points from finished turns. */
interface Duel {
  readonly player: 0 | 1;
  readonly banked: readonly [number, number];
  readonly isAgainstBot: boolean;
}

/** Where a run is. `summary` waits between boards for the `continue` command, or for a pick from an offer. */
type Phase = 'aiming' | 'flying' | 'summary' | 'won' | 'lost';

/** The whole truth about a run. */
export interface State extends RunState<Board, Tuning> {
  /** The id of a row in `MODES`. */
  readonly mode: string;
  phase: Phase;
  /** The current turn on this board, from 1. */
  turn: number;
  shots: number;
  /** The tick in which the latest shot was fired. */
  shotTick: number;
  /** The score when this board loaded. */
  scoreBeforeBoard: number;
  pegs: Peg[];
  /** The pegs that move, each with its outline at rest. */
  moving: readonly { readonly id: number; readonly rest: Shape }[];
  /** The pegs that balls pass through, each with its name and shape as a sensor. */
  sensorPegs: readonly { readonly id: number; readonly sensor: string; readonly shape: Shape }[];
  /** Null on a board where no peg hangs. */
  cords: Cords | null;
  /** Whether this board's pegs show only near a lamp. */
  isDark: boolean;
  /** What hooks remember, by name, until the next board. */
  counters: Readonly<Record<string, number>>;
  /** In the order in which they first flashed. */
  litLanterns: readonly number[];
  sparks: readonly Spark[];
  /** The events that the mode has yet to answer, the oldest first. */
  backlog: readonly { readonly event: Event; readonly striker: Striker }[];
  /** The id of the row in `POWERS` that the green peg releases. */
  power: string;
  modifiers: readonly Modifier[];
  tally: Tally;
  /** Whether the last red peg has gone, and the balls are playing on into the slots. */
  isFinale: boolean;
  /** The id of the row in `GOALS` that wins the board, or null if taking its red pegs does. */
  goal: string | null;
  /** Null unless the mode is for two. */
  duel: Duel | null;
  /** Null unless the mode has upgrades. */
  night: Night | null;
  /** The ids of the upgrades of which one must be picked before the next board, if any. */
  offer: readonly string[];
  /** The highest first. */
  readonly redMultipliers: readonly RedMultiplier[];
  balls: Ball[];
  nextBallId: number;
  bucket: Bucket;
  powerup: Powerup | null;
}

/** A copy that shares only what is never changed in place. */
export function copyState(state: State): State {
  const pegs = state.pegs.map((peg) => ({ ...peg }));
  const balls = state.balls.map((ball) => ({ ...ball }));
  return { ...state, pegs, balls, tally: { ...state.tally } };
}
