import { type Impact, pointMeetsCircle, pointMeetsRoundedBox } from './impacts';
import type { Arc } from './shapes';
import { addScaled, clamp, dot, length, scale, subtract, turn, type Vector } from './vector';

// Points and directions here are in an arc's own frame.

/** How far a point is outside an arc, or inside if negative, and the direction in which that grows. */
export function distanceToArc(arc: Arc, point: Vector): { distance: number; normal: Vector } {
  const spoke = fromRingCentre(arc, point);
  const side = point.x < 0 ? -1 : 1;
  const end = endSpoke(arc, side);
  const radius = Math.abs(arc.bend);
  const endNormal = scale({ x: -end.y, y: end.x }, side * Math.sign(arc.bend));
  const pastEnd = dot(spoke, endNormal);
  const range = length(spoke);
  if (pastEnd > 0 || range === 0) {
    const nearest = scale(end, clamp(dot(spoke, end), radius - arc.height / 2, radius + arc.height / 2));
    const away = subtract(spoke, nearest);
    const distance = length(away);
    return { distance, normal: distance > 0 ? scale(away, 1 / distance) : endNormal };
  }
  const pastFace = Math.abs(range - radius) - arc.height / 2;
  if (pastEnd > pastFace) return { distance: pastEnd, normal: endNormal };
  return { distance: pastFace, normal: scale(spoke, (range < radius ? -1 : 1) / range) };
}

/** The first meeting of a swept circle with an arc's outer face, its inner face or either end. */
export function circleMeetsArc(arc: Arc, from: Vector, path: Vector, radius: number): Impact | null {
  const spoke = fromRingCentre(arc, from);
  const ring = Math.abs(arc.bend);
  const reach = arc.height / 2 + radius;
  const isOnFace = (impact: Impact | null): boolean =>
    impact !== null && isInSpan(arc, addScaled(spoke, path, impact.share));

  const range = length(spoke);
  const faces = [
    range > ring ? pointMeetsCircle(spoke, path, ring + reach) : null,
    pointLeavesCircle(spoke, path, ring - reach, range < ring && isInSpan(arc, spoke)),
  ].filter(isOnFace);
  let first: Impact | null = null;
  for (const impact of [...faces, ...[-1, 1].map((side) => circleMeetsEnd(arc, side, spoke, path, radius))])
    if (impact && (!first || impact.share < first.share)) first = impact;
  return first;
}

function fromRingCentre({ bend }: Arc, { x, y }: Vector): Vector {
  return { x, y: y - bend };
}

/** The unit vector from the ring's centre to the left end, -1, or the right one, 1. */
function endSpoke({ bend, halfSpan }: Arc, side: number): Vector {
  return { x: side * halfSpan.y, y: -Math.sign(bend) * halfSpan.x };
}

function isInSpan({ bend, halfSpan }: Arc, spoke: Vector): boolean {
  return Math.abs(spoke.x) * halfSpan.x <= -Math.sign(bend) * spoke.y * halfSpan.y;
}

/** An end is a box of no thickness. */
function circleMeetsEnd(arc: Arc, side: number, spoke: Vector, path: Vector, radius: number): Impact | null {
  const end = endSpoke(arc, side);
  const back = { x: end.x, y: -end.y };
  const offset = turn(addScaled(spoke, end, -Math.abs(arc.bend)), back);
  const impact = pointMeetsRoundedBox(offset, turn(path, back), { x: arc.height / 2, y: 0 }, radius);
  return impact && { share: impact.share, normal: turn(impact.normal, end) };
}

/** Where a moving point meets a circle from within. One that `isWithin` counts as inside, though rounding has let it out. */
function pointLeavesCircle(offset: Vector, path: Vector, radius: number, isWithin: boolean): Impact | null {
  const outwards = dot(offset, path);
  const speedSquared = dot(path, path);
  const room = radius * radius - dot(offset, offset);
  const discriminant = outwards * outwards + speedSquared * (isWithin ? Math.max(0, room) : room);
  if (radius <= 0 || discriminant <= 0) return null;
  const share = (Math.sqrt(discriminant) - outwards) / speedSquared;
  if (share < 0 || share > 1) return null;
  const contact = addScaled(offset, path, share);
  return { share, normal: scale(contact, -1 / length(contact)), concaveRadius: radius };
}
