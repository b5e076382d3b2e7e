import { currentBoard } from '../../run-state';
import type { Board } from '../board';
import { goalOf, goalOn, goalProgress } from '../goals';
import { VARIANTS } from '../rulesets';
import type { State } from '../state';
import { nextTurn } from '../turns';
import type { Mode } from './mode';
import { clearBoardWithOwnShots } from './own-shots';

/** Small puzzles, each with a goal and shots of its own. The bucket stands still, so that waiting changes nothing. */
export const trick: Mode = {
  id: 'trick',
  boards: 'tricks',
  shots: 1,
  isOnMap: true,
  isPuzzle: true,
  usesBoardSettings: true,
  tuning: (ruleset) => ({ ...VARIANTS[ruleset].adventure, bucketSpeed: 0 }),
  startBoard(state) {
    state.shots = trickShotsOn(currentBoard(state));
    state.goal = goalOn(currentBoard(state))?.id ?? null;
  },
  paysForCatch: () => false,
  checkBoard: (state) => (isSolved(state) ? clearBoardWithOwnShots(state, trickShotsOn) : []),
  endTurn: (state) => nextTurn(state, trick),
};

/** The shots that a board gives as a trick shot. */
export function trickShotsOn(board: Board): number {
  return board.shots ?? trick.shots;
}

function isSolved(state: State): boolean {
  const goal = goalOf(state);
  const { done, total } = goalProgress(state);
  return goal !== null && done === total && (!goal.needsBucket || state.tally.hasCatch);
}
