import { boardsDigest } from '../../../formats/replay';
import { adventureBoards, opensWorld } from '../../../formats/shadow-bounce/adventure-boards';
import type { Setup } from '../../../rules/contract';
import { starsOf } from '../../../rules/shadow-bounce/adventure/boards';
import type { Board } from '../../../rules/shadow-bounce/board';
import type { Pegs } from '../../../rules/shadow-bounce/rules';
import type { Tour } from '../../game';
import { dailyTrophy, isDaily, isInTime, streakOf } from './daily';
import { frontier, keptStars, STARS, starTrophy } from './stars';
import { POWER_WORDS, RULE_LINES } from './words';
import { WORLDS } from './worlds';

/** Adventure, its daily board and its duels. */
export const tour: Tour<Pegs> = {
  label: 'Adventure',
  ruleLines: RULE_LINES,
  loadScreen: async () => (await import('./map-screen')).MapScreen,
  boardsFor(trophies) {
    const boards = adventureBoards();
    const next = frontier(boards, trophies);
    return boards.slice(next, next + 1);
  },
  keepsSeed: isDaily,
  sequel(setup) {
    const next = nextAfter(setup);
    // A board that brings a power is played with it first.
    return next
      ? { mode: setup.mode, boards: [next], keepsChoices: next.power === setup.boards[0]?.power }
      : null;
  },
  trophiesOf(setup, state) {
    const [[board], { ranked, score }] = [setup.boards, state];
    if (!board || placeOf(setup) < 0) return {};
    // A hint must not break a streak or bar the way to the next board, so an unranked run counts, with no score.
    const figure = ranked ? score : 0;
    if (isDaily(setup)) return isInTime(setup.seed, Date.now()) ? { [dailyTrophy(setup.seed)]: figure } : {};
    const stars = keptStars(state);
    return Object.fromEntries(
      STARS.filter((star) => stars[star]).map((star) => [starTrophy(board, star), figure]),
    );
  },
  honours(setup, state, trophies) {
    if (!isDaily(setup)) return starsOf(state).cleared ? milestones(setup) : [];
    const streak = streakOf(trophies, Date.now());
    return streak > 0 ? [`${streak}-day streak`] : [];
  },
};

/** Which of Adventure's boards a run is of, or -1 for a duel or any other boards. */
function placeOf({ mode, boards }: Setup<Pegs>): number {
  const all = mode === 'adventure' ? adventureBoards() : [];
  const place = all.findIndex(({ name }) => name === boards[0]?.name);
  return place >= 0 && boardsDigest(all.slice(place, place + 1)) === boardsDigest(boards) ? place : -1;
}

function nextAfter(setup: Setup<Pegs>): Board | undefined {
  const place = placeOf(setup);
  return place < 0 || isDaily(setup) ? undefined : adventureBoards()[place + 1];
}

/** What clearing a board opens, beyond the next board. */
function milestones(setup: Setup<Pegs>): string[] {
  const next = nextAfter(setup);
  if (!next) return placeOf(setup) < 0 ? [] : ['The Adventure is complete'];
  return [
    ...(opensWorld(next) ? [`New world: ${WORLDS[next.world ?? 0]?.name}`] : []),
    ...(next.power && next.power !== setup.boards[0]?.power
      ? [`New power: ${POWER_WORDS[next.power][0]}`]
      : []),
  ];
}
