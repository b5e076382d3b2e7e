import type { Vector } from './vector';
import { addScaled, clamp, dot, length, scale, subtract } from './vector';

/** Where along a path a circle first meets something: a `share` from 0 to 1, and the outward normal. */
export interface Impact {
  readonly share: number;
  readonly normal: Vector;
  /** Only on a surface that curves towards the circle: the radius of the way that its centre would roll along. */
  readonly concaveRadius?: number;
}

/** Where a moving point, `offset` from a circle's centre, enters it. */
export function pointMeetsCircle(offset: Vector, path: Vector, radius: number): Impact | null {
  const approach = -dot(offset, path);
  if (approach <= 0) return null;
  const clearance = dot(offset, offset) - radius * radius;
  const discriminant = approach * approach - dot(path, path) * clearance;
  if (discriminant <= 0) return null;
  // This form of the smaller root keeps its precision when the point starts almost touching.
  const share = Math.max(0, clearance / (approach + Math.sqrt(discriminant)));
  if (share > 1) return null;
  const contact = addScaled(offset, path, share);
  return { share, normal: scale(contact, 1 / length(contact)) };
}

/**
 * A circle meets a box where its centre meets the box grown by the radius: four faces and four round
 * corners. The centre enters the square-cornered box first, and where it enters picks the face or corner.
 */
export function pointMeetsRoundedBox(
  offset: Vector,
  path: Vector,
  half: Vector,
  radius: number,
): Impact | null {
  const share = Math.max(
    0,
    entry(offset.x, path.x, half.x + radius),
    entry(offset.y, path.y, half.y + radius),
  );
  if (share > 1) return null;
  const point = addScaled(offset, path, share);
  const isBeside = Math.abs(point.x) > half.x;
  const isAboveOrBelow = Math.abs(point.y) > half.y;
  if (isBeside && isAboveOrBelow) {
    return pointMeetsCircle(subtract(offset, nearestInBox(point, half)), path, radius);
  }
  const normal = isBeside ? { x: Math.sign(point.x), y: 0 } : { x: 0, y: Math.sign(point.y) };
  return dot(path, normal) < 0 ? { share, normal } : null;
}

/** The share of a step along one axis after which a point is within `reach` of zero. */
function entry(position: number, step: number, reach: number): number {
  const gap = Math.abs(position) - reach;
  if (gap <= 0) return 0;
  return position * step < 0 ? gap / Math.abs(step) : Number.POSITIVE_INFINITY;
}

/** The nearest place to a point in an upright box round the origin. */
export function nearestInBox(point: Vector, half: Vector): Vector {
  return { x: clamp(point.x, -half.x, half.x), y: clamp(point.y, -half.y, half.y) };
}
