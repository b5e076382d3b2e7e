import { pegFormat } from '../../../formats/shadow-bounce/format';
import { currentBoard } from '../../../rules/run-state';
import type { State } from '../../../rules/shadow-bounce/state';
import { boardTitle } from '../../text/words';

/** The name of the board in play, as a player reads it. */
export function currentTitle(state: State): string {
  return boardTitle(pegFormat, currentBoard(state));
}
