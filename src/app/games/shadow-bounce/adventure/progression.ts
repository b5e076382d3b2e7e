import { adventureBoards, BOARDS_PER_WORLD } from '../../../../formats/shadow-bounce/adventure-boards';
import { msg } from '../../../../i18n/translatable';
import { adventure } from '../../../../rules/shadow-bounce/modes/adventure';
import { MODES, modeById } from '../../../../rules/shadow-bounce/modes/table';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { ModeProgression, Progression } from '../../../contracts/page-game';
import { trickPage } from '../tricks/load';
import { isDailyBoard } from './daily-board';
import { rewardsOf } from './rewards';
import { countCleared, frontier } from './stars';
import { RULE_LINES } from './words';
import { WORLDS } from './worlds';

/** The thirty boards, alone or in a duel. */
export const boardProgression: ModeProgression<PegGameTypes> = {
  ruleLines: RULE_LINES,
  boardsFor(trophies) {
    const boards = adventureBoards();
    const next = frontier(boards, trophies);
    return boards.slice(next, next + 1);
  },
  keepsSeed: isDailyBoard,
  resultOf: (setup, state, held) => rewardsOf(setup, state, held, Date.now()),
};

/** Adventure, its duels and its trick shots. */
export const adventureProgression: Progression<PegGameTypes> = {
  label: msg('Adventure'),
  modes: [adventure.id, ...MODES.filter((mode) => mode.isOnMap && mode !== adventure).map(({ id }) => id)],
  loadScreen: async () => (await import('./map-screen')).MapScreen,
  nextBoardNumber: (trophies) => Math.min(countCleared(trophies) + 1, WORLDS.length * BOARDS_PER_WORLD),
  forMode: (mode) => (modeById(mode).isPuzzle ? trickPage.exports.trickProgression : boardProgression),
};
