import { boardsDigest } from '../../../formats/replay';
import { adventureBoards } from '../../../formats/shadow-bounce/adventure-boards';
import type { Setup } from '../../../rules/contract';
import { starsOf } from '../../../rules/shadow-bounce/adventure/boards';
import type { Pegs } from '../../../rules/shadow-bounce/rules';
import type { Tour } from '../../game';
import { dailyBoards, dailyTrophy, isDailySeed, isInTime } from './daily';
import { frontier, STARS, starTrophy } from './stars';

/** Adventure, its daily board and its duels. */
export const tour: Tour<Pegs> = {
  modes: ['adventure', 'duel'],
  label: 'Adventure',
  loadScreen: async () => (await import('./map-screen')).MapScreen,
  boardsFor(trophies) {
    const boards = adventureBoards();
    const next = frontier(boards, trophies);
    return boards.slice(next, next + 1);
  },
  keepsSeed: isDaily,
  sequel(setup) {
    const place = placeOf(setup);
    const next = adventureBoards()[place + 1];
    return place >= 0 && next && !isDaily(setup) ? { mode: setup.mode, boards: [next] } : null;
  },
  trophiesOf(setup, state) {
    const [[board], { ranked, score }] = [setup.boards, state];
    if (!board || placeOf(setup) < 0) return {};
    if (isDaily(setup))
      return ranked && isInTime(setup.seed, Date.now()) ? { [dailyTrophy(setup.seed)]: score } : {};
    const stars = starsOf(state);
    // A hint must not bar the way to the next board, so an unranked run earns the first star, with no score.
    const earned = STARS.filter((star) => stars[star] && (ranked || star === 'cleared'));
    return Object.fromEntries(earned.map((star) => [starTrophy(board, star), ranked ? score : 0]));
  },
};

/** Which of Adventure's boards a run is of, or -1 for a duel or any other boards. */
function placeOf({ mode, boards }: Setup<Pegs>): number {
  const all = mode === 'adventure' ? adventureBoards() : [];
  const place = all.findIndex(({ name }) => name === boards[0]?.name);
  return place >= 0 && boardsDigest(all.slice(place, place + 1)) === boardsDigest(boards) ? place : -1;
}

function isDaily({ mode, seed, boards }: Setup<Pegs>): boolean {
  return mode === 'adventure' && isDailySeed(seed) && dailyBoards(seed)[0]?.name === boards[0]?.name;
}
