import type { Board } from '../board';
import type { Event } from '../messages';
import { scoreUnusedShots } from '../score';
import type { State } from '../state';
import { clearBoard } from '../turns';

/** Ends a board in a mode where each has shots of its own, which `shotsOn` gives. */
export function clearBoardWithOwnShots(state: State, shotsOn: (board: Board) => number): Event[] {
  const next = state.boards[state.board + 1];
  if (next) {
    // Classic scores the shots left only at the end of the run, and needs one in hand to go on.
    scoreUnusedShots(state);
    state.shots = shotsOn(next);
  }
  return clearBoard(state);
}
