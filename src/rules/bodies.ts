import type { CordConfig, Cords } from './cords';
import { FIELD } from './field';
import type { Placed } from './shapes';
import { length, scale, type Vector } from './vector';

/** Something that movers bounce off, such as a peg. */
export interface Solid extends Placed<number> {
  /** Only if it moves. */
  velocity?: Vector;
  /** Only if it is free to be knocked aside, in which case a strike changes its velocity. A mover's mass is 1. */
  readonly mass?: number;
}

/** Something that the rules move by script and movers pass through, such as the bucket. */
export type Sensor = Placed<string>;

/** Where a mover is and how fast it goes, in pixels a tick. */
export interface Motion {
  readonly id: number;
  readonly at: Vector;
  readonly velocity: Vector;
}

/** A circle that flies and bounces. Movers never meet each other. */
export interface Mover extends Motion {
  readonly radius: number;
  /** False for a solid that is gone, or that this mover passes through. */
  isStoppedBy(solid: number): boolean;
  /** True for a solid that it strikes without bouncing. */
  pierces?(solid: number): boolean;
}

/** A board's solids. Physics lists and indexes them again only when `source` is another object. */
export interface StaticSolids {
  readonly source: object;
  solids(): readonly Solid[];
}

/** The field's edges: two walls of endless height, perhaps a ceiling, and an open floor that movers leave through. */
export interface Edges {
  readonly left: number;
  readonly right: number;
  readonly ceiling?: number;
  readonly floor: number;
}

/** `axis` reverses a horizontal or vertical direction; `mirror` reflects about the true normal; `matter` is Matter's solver. */
type BounceModel = 'axis' | 'mirror' | 'matter';

/** How movers fly and bounce. */
export interface PhysicsConfig {
  /** Pixels a tick added to downward speed each tick. */
  readonly gravity: number;
  /** Pixels a tick added to rightward speed each tick. */
  readonly wind: number;
  /** The most pixels a tick at which a mover goes. */
  readonly topSpeed: number;
  /** The share of speed lost each tick. */
  readonly airDrag: number;
  readonly bounce: BounceModel;
  /** The share of the speed away from a surface that a bounce keeps. */
  readonly restitution: number;
  /** Multiplies `restitution` at the edges. */
  readonly wallRestitution: number;
  /** Speed lost along a surface, for each unit of speed changed across it. */
  readonly friction: number;
  /** The fewest substeps in a tick. Fast movers get more. */
  readonly substeps: number;
}

/** A velocity, slowed to the top speed if it is over. */
export function capSpeed(velocity: Vector, { topSpeed }: Pick<PhysicsConfig, 'topSpeed'>): Vector {
  const speed = length(velocity);
  return speed > topSpeed ? scale(velocity, topSpeed / speed) : velocity;
}

/** The physics of a game in which everything flies straight, and no bounce costs speed. */
export const WEIGHTLESS: PhysicsConfig = {
  gravity: 0,
  wind: 0,
  topSpeed: 60,
  wallRestitution: 1,
  airDrag: 0,
  bounce: 'axis',
  restitution: 1,
  friction: 0,
  substeps: 1,
};

/** The whole field, closed at the top. */
export const ROOM: Edges = { left: 0, right: FIELD.width, ceiling: 0, floor: FIELD.height };

/** All that physics needs for one tick. */
export interface Bodies {
  readonly config: PhysicsConfig;
  readonly edges: Edges;
  readonly staticSolids: StaticSolids;
  /** Solids that move, where they are in this tick. Their ids are not in the layout. */
  readonly kinematicSolids?: readonly Solid[];
  /** Solids that hang, and that physics moves. Their ids are not in the layout either. */
  readonly hanging?: { readonly cords: Cords; readonly config: CordConfig };
  readonly sensors: readonly Sensor[];
  readonly movers: readonly Mover[];
  /**
   * Whether speed gained within a tick is capped, and widens the search for what the mover can meet. Otherwise
   * both are settled only as a tick begins, which is enough where nothing adds speed.
   */
  readonly checksSpeedGains?: boolean;
}

/** A bounce: where the mover's centre was, the surface's outward normal, and the speed into it. */
export interface Rebound {
  readonly mover: number;
  readonly at: Vector;
  readonly normal: Vector;
  readonly speed: number;
}

/** A mover's first touch of a sensor in a tick, with where its centre was and how it was moving. */
export interface Touch {
  readonly kind: 'touch';
  readonly mover: number;
  readonly sensor: string;
  readonly at: Vector;
  readonly velocity: Vector;
}

/** Something that a mover met. It meets each solid and sensor at most once a tick. */
export type Contact =
  | (Rebound & {
      readonly kind: 'strike';
      readonly solid: number;
      /** If solids have closed on the mover and left it no room, the last of their strikes lists them all. */
      readonly pinnedBy?: readonly number[];
    })
  | (Rebound & { readonly kind: 'wall' })
  | Touch
  | {
      readonly kind: 'exit';
      readonly mover: number;
      /** Where the mover's centre crossed the floor. */
      readonly at: Vector;
      /** The sensors that it was touching at that instant. */
      readonly touching: readonly string[];
    };

/** What one tick of physics came to. Contacts are in the order in which they happened. */
export interface Step {
  readonly motions: readonly Motion[];
  readonly contacts: readonly Contact[];
  /** The cords after the tick, if there are any. */
  readonly cords?: Cords;
}
