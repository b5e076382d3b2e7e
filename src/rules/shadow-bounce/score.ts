import { award } from '../run-state';
import type { PegColour } from './board';
import { redsAtStart, redsLeft } from './pegs';
import type { Peg, RedMultiplier, State } from './state';

const PEG_POINTS: Readonly<Record<PegColour, number>> = { blue: 10, green: 50, red: 100, grey: 0 };
const UNUSED_SHOT_POINTS = 2500;

/** The points for a ball caught in the bucket. */
export const CATCH_POINTS = 500;

/** The red multipliers of a mode that names none. */
export const RED_MULTIPLIERS: readonly RedMultiplier[] = [
  { percentCleared: 88, multiplier: 10 },
  { percentCleared: 76, multiplier: 5 },
  { percentCleared: 60, multiplier: 3 },
  { percentCleared: 40, multiplier: 2 },
];

/** What the next peg's points are multiplied by. It rises with the share of this board's reds cleared. */
export function multiplier(state: State): number {
  const reds = state.redMultipliers.length > 0 ? redsAtStart(state) : 0;
  if (reds === 0) return 1;
  const cleared = reds - redsLeft(state);
  return state.redMultipliers.find((step) => cleared * 100 >= step.percentCleared * reds)?.multiplier ?? 1;
}

/** Scores a peg that is about to be destroyed, and returns its points. */
export function scorePeg(state: State, peg: Peg): number {
  return award(state, PEG_POINTS[peg.colour] * multiplier(state));
}

/** Scores a catch. */
export function scoreCatch(state: State): void {
  award(state, CATCH_POINTS);
}

/** The bonus that winning now would bring. */
export function unusedShotBonus(state: State): number {
  return state.shots * UNUSED_SHOT_POINTS;
}

/** Scores the shots left at the end of a won run, and returns their points. */
export function scoreUnusedShots(state: State): number {
  return award(state, unusedShotBonus(state));
}
