import { gapTo, segmentCrosses } from '../geometry';
import { ownHalfSize } from '../shapes';
import { distance, length, subtract, type Vector } from '../vector';
import { bodyOf, standingPegsWithin } from './pegs';
import type { Peg, State } from './state';

/** A standing peg, its place as seen from the light, and a distance from its centre within which it all lies. */
interface Blocker extends Vector {
  readonly peg: Peg;
  readonly reach: number;
}

/** Whether the straight line from a point to a peg's centre crosses no other standing peg. */
export function sees(state: State, from: Vector, peg: Peg): boolean {
  return isClear(blockersWithin(state, from, distance(from, peg.at)), from, peg);
}

/** The standing pegs that pass a test, have their centres within `range` of a point, and are seen from it. */
export function pegsInSight(
  state: State,
  from: Vector,
  range: number,
  isWanted: (peg: Peg) => boolean,
): Peg[] {
  const wanted = standingPegsWithin(state, from, range).filter(isWanted);
  const blockers = wanted.length > 0 ? blockersWithin(state, from, range) : [];
  return wanted.filter((peg) => isClear(blockers, from, peg));
}

/** A peg that covers the point casts no shadow from it, and so a lantern does not block its own light. */
function blockersWithin(state: State, from: Vector, range: number): Blocker[] {
  const blockers: Blocker[] = [];
  for (const peg of state.pegs) {
    if (!peg.standing) continue;
    const x = peg.at.x - from.x;
    const y = peg.at.y - from.y;
    const away = Math.sqrt(x * x + y * y);
    const reach = length(ownHalfSize(peg.outline));
    if (away <= range + reach && (away > reach || gapTo(bodyOf(peg), from, 0) > 0))
      blockers.push({ peg, x, y, reach });
  }
  return blockers;
}

function isClear(blockers: readonly Blocker[], from: Vector, target: Peg): boolean {
  const way = subtract(target.at, from);
  const span = length(way);
  for (const { peg, x, y, reach } of blockers) {
    // Most are far to one side of the line, or past one of its ends, which is quick to tell.
    const along = x * way.x + y * way.y;
    if (along < -reach * span || along > (span + reach) * span) continue;
    if (Math.abs(x * way.y - y * way.x) > reach * span) continue;
    if (peg.id !== target.id && segmentCrosses(bodyOf(peg), from, target.at)) return false;
  }
  return true;
}
