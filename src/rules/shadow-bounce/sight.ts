import { gapTo, isWithin, segmentCrosses } from '../geometry';
import type { Placed } from '../shapes';
import { halfSize } from '../shapes';
import { distance, length, type Vector } from '../vector';
import { bodyOf, standingPegsWithin } from './pegs';
import type { Peg, State } from './state';

/** A standing peg, and a distance from its centre within which it all lies. */
interface Blocker {
  readonly body: Placed<number>;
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
    const body = bodyOf(peg);
    if (peg.standing && isWithin(body, from, range) && gapTo(body, from, 0) > 0)
      blockers.push({ body, reach: length(halfSize(body.shape)) });
  }
  return blockers;
}

function isClear(blockers: readonly Blocker[], from: Vector, peg: Peg): boolean {
  const [wayX, wayY] = [peg.at.x - from.x, peg.at.y - from.y];
  const span = distance(from, peg.at);
  return !blockers.some(({ body, reach }) => {
    // Most are far to one side of the line, which is quick to tell.
    const aside = (body.at.x - from.x) * wayY - (body.at.y - from.y) * wayX;
    return Math.abs(aside) <= reach * span && body.id !== peg.id && segmentCrosses(body, from, peg.at);
  });
}
