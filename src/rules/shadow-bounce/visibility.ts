import { clamp, distance, type Vector } from '../vector';
import { LAUNCHER } from './balls';
import { pegById } from './pegs';
import type { State } from './state';

/** On a dark board a peg shows in full this close to a lamp, and not at all beyond the far edge. */
const VISIBLE_RANGE = { near: 110, far: 260 };

/** How well a place on a dark board can be seen now, from 0 to 1. Once the board is over, all of it can. */
export function visibilityAt(state: State, at: Vector): number {
  const { phase, balls, litLanterns } = state;
  if (phase !== 'aiming' && phase !== 'flying') return 1;
  let range = phase === 'aiming' ? distance(LAUNCHER, at) : Number.POSITIVE_INFINITY;
  for (const ball of balls) range = Math.min(range, distance(ball.at, at));
  for (const id of litLanterns) range = Math.min(range, distance(pegById(state, id).at, at));
  return clamp((VISIBLE_RANGE.far - range) / (VISIBLE_RANGE.far - VISIBLE_RANGE.near), 0, 1);
}
