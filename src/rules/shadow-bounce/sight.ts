import { gapTo, isWithin, segmentCrosses } from '../geometry';
import type { Placed } from '../shapes';
import { distance, type Vector } from '../vector';
import { bodyOf, standingPegsWithin } from './pegs';
import type { Peg, State } from './state';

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
function blockersWithin(state: State, from: Vector, range: number): Placed<number>[] {
  const blockers: Placed<number>[] = [];
  for (const peg of state.pegs) {
    const body = bodyOf(peg);
    if (peg.standing && isWithin(body, from, range) && gapTo(body, from, 0) > 0) blockers.push(body);
  }
  return blockers;
}

function isClear(blockers: readonly Placed<number>[], from: Vector, peg: Peg): boolean {
  return !blockers.some((body) => body.id !== peg.id && segmentCrosses(body, from, peg.at));
}
