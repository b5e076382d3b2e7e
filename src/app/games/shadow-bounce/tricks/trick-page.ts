// All that the page fetches for the trick shots.

import { currentBoard } from '../../../../rules/run-state';
import type { ModePage } from '../mode-page';
import { Puzzle } from './puzzle';
import { statedAim } from './words';

export { trickProgression } from './progression';

/** What a trick shot adds to the page. */
export const TRICK_PAGE: ModePage = {
  Hud: Puzzle,
  isUncoached: true,
  conditions: (_, state) => [statedAim(currentBoard(state))],
};
