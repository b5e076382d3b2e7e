import { FIELD } from './field';
import type { Vector } from './vector';

/** A true outline, centred on its body. Boxes are upright. */
export type Shape =
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number };

/** Half a shape's width and height. */
export function halfSize(shape: Shape): Vector {
  return shape.kind === 'circle'
    ? { x: shape.radius, y: shape.radius }
    : { x: shape.width / 2, y: shape.height / 2 };
}

/** A body that physics does not move. Its id is unique among bodies of its own kind. */
export interface Placed<Id> {
  readonly id: Id;
  readonly at: Vector;
  readonly shape: Shape;
}

/** Something fixed that movers bounce off, such as a peg. */
export type Solid = Placed<number>;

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
}

/** A board's solids. Physics lists and indexes them again only when `source` is another object. */
export interface Layout {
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

/** `axis` reverses a horizontal or vertical direction; `mirror` reflects about the true normal. */
export type BounceModel = 'axis' | 'mirror';

/** How movers fly and bounce. */
export interface Laws {
  /** Pixels a tick added to downward speed each tick. */
  readonly gravity: number;
  /** The share of speed lost each tick. */
  readonly airDrag: number;
  readonly bounce: BounceModel;
  /** The share of the speed away from a surface that a bounce keeps. */
  readonly restitution: number;
  /** Speed lost along a surface, for each unit of speed changed across it. */
  readonly friction: number;
  /** The fewest substeps in a tick. Fast movers get more. */
  readonly substeps: number;
}

/** The laws of a game in which everything flies straight, and no bounce costs speed. */
export const WEIGHTLESS: Laws = {
  gravity: 0,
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
  readonly laws: Laws;
  readonly edges: Edges;
  readonly layout: Layout;
  readonly sensors: readonly Sensor[];
  readonly movers: readonly Mover[];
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
  | (Rebound & { readonly kind: 'strike'; readonly solid: number })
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
}
