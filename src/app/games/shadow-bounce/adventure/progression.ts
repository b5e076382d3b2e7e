import { adventureBoards, BOARDS_PER_WORLD } from '../../../../formats/shadow-bounce/adventure-boards';
import { modeById } from '../../../../rules/shadow-bounce/modes/table';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { Progression } from '../../../contracts/page-game';
import { trickPage } from '../tricks/load';
import { isDaily } from './daily';
import { rewardsOf } from './rewards';
import { countCleared, frontier } from './stars';
import { RULE_LINES } from './words';
import { WORLDS } from './worlds';

/** Adventure, its daily board, its duels and its trick shots. */
export const progression: Progression<PegGameTypes> = {
  label: 'Adventure',
  ruleLines: RULE_LINES,
  loadScreen: async () => (await import('./map-screen')).MapScreen,
  boardsFor(trophies) {
    const boards = adventureBoards();
    const next = frontier(boards, trophies);
    return boards.slice(next, next + 1);
  },
  nextBoardNumber: (trophies) => Math.min(countCleared(trophies) + 1, WORLDS.length * BOARDS_PER_WORLD),
  forMode: (mode) => (modeById(mode).isPuzzle ? trickPage().trickProgression : undefined),
  keepsSeed: isDaily,
  resultOf: (setup, state, held) => rewardsOf(setup, state, held, Date.now()),
};
