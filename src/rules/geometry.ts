import { circleMeetsArc, distanceToArc } from './arc-geometry';
import type { Impact } from './impacts';
import { nearestInBox, pointMeetsCircle, pointMeetsRoundedBox } from './impacts';
import { intoFrame, outOfFrame, ownHalfSize, type Placed, type Shape } from './shapes';
import { add, addScaled, clamp, dot, length, scale, subtract, type Vector, ZERO } from './vector';

/** A circle about to move in a straight line. */
export interface Sweep {
  readonly from: Vector;
  readonly path: Vector;
  readonly radius: number;
}

/** A ray is swept as a circle this small, which is large enough for rounding not to lose the side that it meets. */
export const RAY_RADIUS = 1e-3;
/** Keeps rounding from turning away what an exact test would take. */
const BOUND_MARGIN = 1;

/** The distance from a circle's edge to a body's true outline. It is negative if they overlap. */
export function gapTo(body: Placed<unknown>, centre: Vector, radius: number): number {
  const offset = intoFrame(body.shape, subtract(centre, body.at));
  if (body.shape.kind === 'circle') return length(offset) - body.shape.radius - radius;
  if (body.shape.kind === 'arc') return distanceToArc(body.shape, offset).distance - radius;
  return length(subtract(offset, nearestInBox(offset, ownHalfSize(body.shape)))) - radius;
}

/** Whether a body's true outline is no further than `reach` from a point. */
export function isWithin(body: Placed<unknown>, point: Vector, reach: number): boolean {
  const { at, shape } = body;
  const isCircle = shape.kind === 'circle';
  if (!isCircle && shape.axis)
    return mayBeWithin(shape, subtract(point, at), reach) && gapTo(body, point, reach) <= 0;
  const x = Math.max(0, Math.abs(point.x - at.x) - (isCircle ? 0 : shape.width / 2));
  const y = Math.max(0, Math.abs(point.y - at.y) - (isCircle ? 0 : shape.height / 2));
  const limit = isCircle ? reach + shape.radius : reach;
  return x * x + y * y <= limit * limit;
}

/** The first meeting of a swept circle and a body, if the circle is heading into it then. */
export function impactOn(body: Placed<unknown>, { from, path, radius }: Sweep): Impact | null {
  const offset = subtract(from, body.at);
  const { shape } = body;
  if (shape.kind === 'circle') return pointMeetsCircle(offset, path, shape.radius + radius);
  const start = intoFrame(shape, offset);
  const step = intoFrame(shape, path);
  const impact =
    shape.kind === 'arc'
      ? circleMeetsArc(shape, start, step, radius)
      : pointMeetsRoundedBox(start, step, ownHalfSize(shape), radius);
  return impact && shape.axis ? { ...impact, normal: outOfFrame(shape, impact.normal) } : impact;
}

/** A quick test that rules out most bodies that a swept circle misses: those whose bounding circle is clear of its line. */
export function mayMeet(at: Vector, shape: Shape, { from, path, radius }: Sweep): boolean {
  const limit = radius + boundingRadius(shape);
  const across = (at.x - from.x) * path.y - (at.y - from.y) * path.x;
  return across * across <= limit * limit * (path.x * path.x + path.y * path.y);
}

/** The shortest way out of a body for a circle: its direction, and how far. That is negative if the circle is clear. */
export function wayOut(
  { at, shape }: Placed<unknown>,
  centre: Vector,
  radius: number,
): { normal: Vector; depth: number } {
  const offset = intoFrame(shape, subtract(centre, at));
  if (shape.kind === 'arc') {
    const { distance, normal } = distanceToArc(shape, offset);
    return { normal: outOfFrame(shape, normal), depth: radius - distance };
  }
  // A circle is a box of no size with a thick skin.
  const [half, skin] = shape.kind === 'circle' ? [ZERO, radius + shape.radius] : [ownHalfSize(shape), radius];
  const beyond = subtract(offset, nearestInBox(offset, half));
  const gap = length(beyond);
  if (gap > 0) return { normal: outOfFrame(shape, scale(beyond, 1 / gap)), depth: skin - gap };
  const across = half.x - Math.abs(offset.x);
  const down = half.y - Math.abs(offset.y);
  const normal = across < down ? { x: offset.x < 0 ? -1 : 1, y: 0 } : { x: 0, y: offset.y > 0 ? 1 : -1 };
  return { normal: outOfFrame(shape, normal), depth: skin + Math.min(across, down) };
}

/** The impact on a flat surface that is `gap` ahead. A circle already past it meets it at once. */
export function impactOnLine(gap: number, normal: Vector, path: Vector): Impact | null {
  const approach = -dot(path, normal);
  return approach > 0 && gap <= approach ? { share: Math.max(0, gap / approach), normal } : null;
}

/** Whether the straight line between two points passes through a body. */
export function segmentCrosses(
  { at, shape }: Omit<Placed<unknown>, 'id'>,
  from: Vector,
  to: Vector,
): boolean {
  const start = intoFrame(shape, subtract(from, at));
  const path = intoFrame(shape, subtract(to, from));
  if (shape.kind === 'circle') {
    const nearest = nearestAlong(start, path);
    return dot(nearest, nearest) < shape.radius * shape.radius;
  }
  if (shape.kind === 'arc') {
    if (!mayBeWithin(shape, nearestAlong(start, path), RAY_RADIUS)) return false;
    return (
      distanceToArc(shape, start).distance < 0 || circleMeetsArc(shape, start, path, RAY_RADIUS) !== null
    );
  }
  // They meet unless the box's two axes, or the line's normal, parts them.
  const half = ownHalfSize(shape);
  const middle = addScaled(start, path, 0.5);
  const across = Math.abs(path.x);
  const down = Math.abs(path.y);
  return (
    Math.abs(middle.x) < half.x + across / 2 &&
    Math.abs(middle.y) < half.y + down / 2 &&
    Math.abs(middle.x * path.y - middle.y * path.x) < half.x * down + half.y * across
  );
}

/** The place on the straight line between two points that is nearest to a third. */
export function nearestOnSegment(from: Vector, to: Vector, point: Vector): Vector {
  return add(point, nearestAlong(subtract(from, point), subtract(to, from)));
}

/** The place on a path that is nearest to the origin. */
function nearestAlong(start: Vector, path: Vector): Vector {
  return addScaled(start, path, clamp(-dot(start, path) / (dot(path, path) || 1), 0, 1));
}

/** A quick test against a shape's bounding circle, for a point at `offset` from its centre. */
function mayBeWithin(shape: Shape, offset: Vector, reach: number): boolean {
  const limit = reach + boundingRadius(shape);
  return dot(offset, offset) <= limit * limit;
}

function boundingRadius(shape: Shape): number {
  return (shape.kind === 'circle' ? shape.radius : (shape.width + shape.height) / 2) + BOUND_MARGIN;
}
