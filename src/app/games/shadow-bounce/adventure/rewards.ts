import emptyStar from '../../../../../res/icons/empty-star.svg';
import star from '../../../../../res/icons/star.svg';
import type { Trophies } from '../../../../formats/saves';
import { adventureBoards, opensWorld, placeOnMap } from '../../../../formats/shadow-bounce/adventure-boards';
import { msg, type Translatable } from '../../../../i18n/translatable';
import type { Setup } from '../../../../rules/contract';
import { currentBoard } from '../../../../rules/run-state';
import { parOf } from '../../../../rules/shadow-bounce/modes/stars';
import { isDestructible, standingPegs } from '../../../../rules/shadow-bounce/pegs';
import { powerById } from '../../../../rules/shadow-bounce/powers';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { RuleLine } from '../../../contracts/hud';
import type { ProgressionResult } from '../../../contracts/page-game';
import { dailyTrophy, streakResult } from '../daily';
import { isDailyBoard } from './daily-board';
import { frontier, isCleared, isOpen, keptStars, STARS, starTrophy } from './stars';
import { WORLDS } from './worlds';

const NOTHING: ProgressionResult<PegGameTypes> = { trophies: {}, honours: [] };

/** What a run that was finished at a time earns a player who held these trophies. */
export function rewardsOf(
  setup: Setup<PegGameTypes>,
  state: State,
  held: Trophies,
  time: number,
): ProgressionResult<PegGameTypes> {
  const boards = adventureBoards();
  const place = placeOnMap(setup.boards);
  if (setup.mode !== 'adventure' || place < 0) return NOTHING;
  if (isDailyBoard(setup)) return dailyRewards(setup.seed, state, held, time);
  if (state.phase !== 'won') return NOTHING;
  if (isOpen(boards, place, held)) return boardRewards(place, state, held);
  return { ...NOTHING, notes: [msg('You have not reached this board on the map, so it earns no stars.')] };
}

function dailyRewards(
  seed: number,
  state: State,
  held: Trophies,
  time: number,
): ProgressionResult<PegGameTypes> {
  // A hint or another power must not break a streak, so such a run counts, with no score.
  const isScored = state.ranked && state.power === currentBoard(state).power;
  return streakResult(seed, { [dailyTrophy(seed)]: isScored ? state.score : 0 }, held, time);
}

function boardRewards(place: number, state: State, held: Trophies): ProgressionResult<PegGameTypes> {
  const boards = adventureBoards();
  const board = currentBoard(state);
  const stars = keptStars(state);
  // A hint must not bar the way to the next board, so an unranked run counts, with no score.
  const score = state.ranked ? state.score : 0;
  const earned = STARS.filter((name) => stars[name]);
  const trophies = Object.fromEntries(earned.map((name) => [starTrophy(board, name), score]));
  const after = { ...held, ...trophies };
  const next = isOpen(boards, place + 1, after) ? boards[place + 1] : undefined;
  return {
    trophies,
    honours: milestones(held, after),
    notes: state.ranked
      ? []
      : [msg('After a hint, a rewind or a change in the lab, only the first star is kept.')],
    legend: starLines(state),
    // A board that brings a power is played with it first.
    sequel: next && { mode: 'adventure', boards: [next], keepsChoices: next.power === board.power },
  };
}

/** What has been opened between one set of trophies and the next, beyond more boards. */
function milestones(before: Trophies, after: Trophies): Translatable[] {
  const boards = adventureBoards();
  const isComplete = (trophies: Trophies): boolean => boards.every((board) => isCleared(board, trophies));
  if (isComplete(after)) return isComplete(before) ? [] : [msg('The Adventure is complete')];
  const from = frontier(boards, before);
  const to = frontier(boards, after);
  return boards
    .slice(from + 1, to + 1)
    .flatMap((board, index) => [
      ...(opensWorld(board)
        ? [msg('New world: {world}', { world: WORLDS[board.world ?? 0]?.name ?? '' })]
        : []),
      ...(board.power && board.power !== boards[from + index]?.power
        ? [msg('New power: {power}', { power: powerById(board.power).name })]
        : []),
    ]);
}

function starLines(state: State): RuleLine[] {
  const { cleared, par, everyPeg } = keptStars(state);
  const left = standingPegs(state).filter(isDestructible).length;
  const isOver = state.turn > parOf(state);
  const line = (isEarned: boolean, aim: Translatable, shortfall: Translatable): RuleLine => ({
    picture: isEarned ? star : emptyStar,
    text: isEarned ? msg('{aim}.', { aim }) : msg('{aim}: {shortfall}.', { aim, shortfall }),
  });
  const withinPar = msg('Within {shots, plural, one {# shot} other {# shots}}', { shots: parOf(state) });
  return [
    line(cleared, msg('Cleared'), msg('not yet')),
    line(par, withinPar, isOver ? msg('you took {shots}', { shots: state.turn }) : msg('not kept')),
    line(everyPeg, msg('Every peg'), left > 0 ? msg('{left} left', { left }) : msg('not kept')),
  ];
}
