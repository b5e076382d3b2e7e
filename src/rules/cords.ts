import type { Shape } from './shapes';
import type { Vector } from './vector';

/** A weight on a cord. Its id is that of a solid. */
export interface Bob {
  readonly id: number;
  /** Null if movers pass through it. */
  readonly shape: Shape | null;
  /** Its mass, where that of a standard bob is 1. */
  readonly weight: number;
  readonly at: Vector;
  readonly velocity: Vector;
  /** What the solver carries from one step to the next. A restored cord would swing another way without it. */
  readonly impulse: Vector;
}

/** Bobs strung from a fixed point, and perhaps on to a second. */
export interface Cord {
  readonly start: Vector;
  readonly bobs: readonly Bob[];
  readonly end: Vector | null;
  /** Of each link, in order from the start. */
  readonly lengths: readonly number[];
  /** For how many ticks it has hardly moved. */
  readonly stillTicks: number;
}

/** A board's cords. Physics indexes the resting ones again only when they are another list. */
export interface Cords {
  readonly resting: readonly Cord[];
  readonly swinging: readonly Cord[];
}

/** How cords swing. */
export interface CordConfig {
  /** Pixels a tick added to a bob's downward speed each tick. */
  readonly swingGravity: number;
  /** The share of a bob's speed lost each tick. */
  readonly swingDrag: number;
  /** A standard bob's mass, where a mover's is 1. */
  readonly hangingMass: number;
}

/** Every cord, whether it swings or not. */
export function allCords(cords: Cords | null): Cord[] {
  return cords ? [...cords.resting, ...cords.swinging] : [];
}
