import { currentBoard } from '../../campaign';
import { isDestructible } from '../pegs';
import type { State } from '../state';
import { amend, freshTally } from './state';

/** Each board has shots of its own. */
export const SHOTS_PER_BOARD = 10;

/** What a cleared board can earn. */
export interface Stars {
  readonly cleared: boolean;
  readonly par: boolean;
  readonly everyPeg: boolean;
}

/** Gives a board that has just loaded its shots and its power. In Classic it does nothing. */
export function openBoard(state: State): void {
  if (!state.adventure) return;
  state.shots = SHOTS_PER_BOARD;
  state.power = currentBoard(state).power ?? 'multiball';
  amend(state, () => ({ tally: freshTally(state.score), isFinale: false, guideTurns: 0, wideTurns: 0 }));
}

/** The most shots that earn the second star. */
export function parOf(state: State): number {
  return currentBoard(state).par ?? SHOTS_PER_BOARD;
}

/** The stars that the current board has earned. */
export function starsOf(state: State): Stars {
  const cleared = state.phase === 'won' || state.phase === 'summary';
  return {
    cleared,
    par: cleared && state.turn <= parOf(state),
    everyPeg: cleared && !state.pegs.some((peg) => peg.standing && isDestructible(peg)),
  };
}
