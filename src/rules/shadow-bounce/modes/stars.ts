import { currentBoard } from '../../run-state';
import { isDestructible } from '../pegs';
import type { State } from '../state';
import { shotsOn } from './adventure';

/** What a cleared board can earn. */
export interface Stars {
  readonly cleared: boolean;
  readonly par: boolean;
  readonly everyPeg: boolean;
}

/** The most shots that earn the second star. */
export function parOf(state: State): number {
  return currentBoard(state).par ?? shotsOn(currentBoard(state));
}

/** The stars that the current board has earned. */
export function starsOf(state: State): Stars {
  const cleared = state.phase === 'won' || state.phase === 'summary';
  const everyPeg = cleared && !state.pegs.some((peg) => peg.standing && isDestructible(peg));
  return { cleared, par: cleared && state.turn <= parOf(state), everyPeg };
}
