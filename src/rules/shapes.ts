import { direction, RADIANS_PER_DEGREE } from './trigonometry';
import { turn, type Vector } from './vector';

/**
 * A piece of a ring, with square ends. Its middle line is `width` long, and curves round the point (0, `bend`) of its own
 * frame. It is `height` thick, and at most half of the ring.
 */
export interface Arc {
  readonly kind: 'arc';
  readonly width: number;
  readonly height: number;
  readonly axis: Vector;
  readonly bend: number;
  /** The cosine and sine of half the angle that it spans. */
  readonly halfSpan: Vector;
}

/** A true outline, centred on its body. A box's width lies along its `axis`, a unit vector; with none it is upright. */
export type Shape =
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number; readonly axis?: Vector }
  | Arc;

/** A body that physics does not move. Its id is unique among bodies of its own kind. */
export interface Placed<Id> {
  readonly id: Id;
  readonly at: Vector;
  readonly shape: Shape;
}

const UPRIGHT: Vector = { x: 1, y: 0 };
/** The straight pieces that stand for each curved side of an arc in a polygon. */
const ARC_STEPS = 8;

/** An arc of these measures. */
export function arc(width: number, height: number, bend: number, axis = UPRIGHT): Arc {
  return { kind: 'arc', width, height, axis, bend, halfSpan: turnAlong(bend, width / 2) };
}

/** The point of an arc's ring that is `along` its middle line and `out` from it, away from the ring's centre. */
export function pointOnArc(shape: Arc, along: number, out = 0): Vector {
  const { x: cosine, y: sine } = turnAlong(shape.bend, along);
  const radius = Math.abs(shape.bend) + out;
  return outOfFrame(shape, { x: radius * sine, y: shape.bend - Math.sign(shape.bend) * radius * cosine });
}

/** The unit vector along which a shape's width lies. */
export function axisOf(shape: Shape): Vector {
  return (shape.kind !== 'circle' && shape.axis) || UPRIGHT;
}

/** Half the width and height of an upright box round a shape, with the same centre. */
export function halfSize(shape: Shape): Vector {
  const half = ownHalfSize(shape);
  if (shape.kind === 'circle' || !shape.axis) return half;
  const along = Math.abs(shape.axis.x);
  const across = Math.abs(shape.axis.y);
  return { x: half.x * along + half.y * across, y: half.x * across + half.y * along };
}

/** How far a shape reaches from its centre along its own width and height, however it is turned. */
export function ownHalfSize(shape: Shape): Vector {
  if (shape.kind === 'circle') return { x: shape.radius, y: shape.radius };
  if (shape.kind === 'box') return { x: shape.width / 2, y: shape.height / 2 };
  const radius = Math.abs(shape.bend);
  const { x: cosine, y: sine } = shape.halfSpan;
  return { x: (radius + shape.height / 2) * sine, y: radius - (radius - shape.height / 2) * cosine };
}

/** A circle's radius, or half the longer side of any other shape. */
export function radiusOf(shape: Shape): number {
  return shape.kind === 'circle' ? shape.radius : Math.max(shape.width, shape.height) / 2;
}

/** A circle's diameter, or the shorter side of any other shape. */
export function thicknessOf(shape: Shape): number {
  return shape.kind === 'circle' ? 2 * shape.radius : Math.min(shape.width, shape.height);
}

/** A direction on the field as a shape sees it, in which view a box is upright. */
export function intoFrame(shape: Shape, vector: Vector): Vector {
  return shape.kind !== 'circle' && shape.axis ? turn(vector, { x: shape.axis.x, y: -shape.axis.y }) : vector;
}

/** The inverse of `intoFrame`. */
export function outOfFrame(shape: Shape, vector: Vector): Vector {
  return shape.kind !== 'circle' && shape.axis ? turn(vector, shape.axis) : vector;
}

/** The corners of a box round its centre, or of a polygon that follows an arc, clockwise. */
export function cornersOf(shape: Shape): Vector[] {
  const half = ownHalfSize(shape);
  return [-1, 1].flatMap((down) => {
    if (shape.kind !== 'arc')
      return [down, -down].map((across) => outOfFrame(shape, { x: across * half.x, y: down * half.y }));
    const out = (-down * Math.sign(shape.bend) * shape.height) / 2;
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
      pointOnArc(shape, down * shape.width * (0.5 - step / ARC_STEPS), out),
    );
  });
}

/** The angle that a length of a ring spans, as a unit vector. */
function turnAlong(bend: number, length: number): Vector {
  return direction(length / Math.abs(bend) / RADIANS_PER_DEGREE);
}
