import type { Edges, Solid } from '../rules/bodies';
import { gapTo, impactOn, impactOnLine, type Sweep } from '../rules/geometry';
import type { Impact } from '../rules/impacts';
import { dot, type Vector } from '../rules/vector';

/** What ends a straight stretch of flight. */
export interface Obstacle extends Impact {
  readonly met: Solid | 'wall' | 'floor';
}

/** A mover stops this far short of a surface, so that it glides over the seam to a flush neighbour. */
const SKIN = 1e-4;
/** Any deeper, and the mover began inside the solid. It then passes through until it is clear. */
const DEEPEST_TOUCH = 1e-3;

const RIGHTWARDS: Vector = { x: 1, y: 0 };
const LEFTWARDS: Vector = { x: -1, y: 0 };
const DOWNWARDS: Vector = { x: 0, y: 1 };
const UPWARDS: Vector = { x: 0, y: -1 };

/** The first thing in a sweep's way. A tie goes to the earlier solid, then a wall, then the floor. */
export function firstObstacle(sweep: Sweep, solids: readonly Solid[], edges: Edges): Obstacle | null {
  const { from, path, radius } = sweep;
  let first: Obstacle | null = null;
  for (const solid of solids) {
    if (!isInside(solid, from, radius)) first = earlier(first, impactOn(solid, sweep), solid);
  }
  first = earlier(first, impactOnLine(from.x - radius - edges.left, RIGHTWARDS, path), 'wall');
  first = earlier(first, impactOnLine(edges.right - from.x - radius, LEFTWARDS, path), 'wall');
  if (edges.ceiling !== undefined)
    first = earlier(first, impactOnLine(from.y - radius - edges.ceiling, DOWNWARDS, path), 'wall');
  first = earlier(first, impactOnLine(edges.floor - from.y, UPWARDS, path), 'floor');
  return first && first.met !== 'floor' ? stopShort(first, path) : first;
}

/** Whether a circle that goes `travel` pixels in any direction could meet a wall or the ceiling, or cross the floor. */
export function isNearEdge({ x, y }: Vector, radius: number, travel: number, edges: Edges): boolean {
  const reach = radius + travel;
  if (edges.ceiling !== undefined && y - reach <= edges.ceiling) return true;
  return x - reach <= edges.left || x + reach >= edges.right || y + travel >= edges.floor;
}

/** Whether a circle is in a solid, and not merely touching it. */
export function isInside(solid: Solid, centre: Vector, radius: number): boolean {
  return gapTo(solid, centre, radius) < -DEEPEST_TOUCH;
}

function earlier(first: Obstacle | null, impact: Impact | null, met: Obstacle['met']): Obstacle | null {
  return impact && (!first || impact.share < first.share)
    ? { share: impact.share, normal: impact.normal, concaveRadius: impact.concaveRadius, met }
    : first;
}

/** Backs off along the path. Pushing out along the normal would lift the mover, and so give it energy. */
function stopShort({ share, normal, concaveRadius, met }: Obstacle, path: Vector): Obstacle {
  const approach = Math.abs(dot(path, normal));
  return { share: Math.max(0, share - SKIN / approach), normal, concaveRadius, met };
}
