import emptyStar from '../../../../res/icons/empty-star.svg';
import star from '../../../../res/icons/star.svg';
import { currentBoard } from '../../../rules/campaign';
import { parOf } from '../../../rules/shadow-bounce/adventure/boards';
import { isDestructible, redsLeft, standingPegs } from '../../../rules/shadow-bounce/pegs';
import { unusedShotBonus } from '../../../rules/shadow-bounce/score';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Interlude, Readout, RuleLine } from '../../game';
import { count } from '../../words';
import { dateOf, isDaily } from './daily';
import { keptStars } from './stars';
import { playerReadouts } from './words';

/** The screen at the end of a board, in place of Classic's. */
export function adventureInterlude(state: State, classic: Interlude): Interlude {
  const players = playerReadouts(state);
  const { name, par } = currentBoard(state);
  if (players && classic.kind !== 'summary') return duelInterlude(name, players);
  const title = isDaily(state) ? `${name}, the daily board of ${dateOf(state.seed)}` : name;
  const figures = [
    { label: 'Shots fired', value: state.turn },
    ...(classic.kind === 'won'
      ? [{ label: 'Shot bonus', value: unusedShotBonus(state), countsUp: true }]
      : []),
    { label: 'Score', value: state.score, countsUp: true },
  ];
  if (classic.kind === 'lost')
    return {
      ...classic,
      message: `${count(redsLeft(state), 'red peg')} still standing on ${title}.`,
      figures,
    };
  // Only the map's boards have stars to keep.
  const hasStars = par !== undefined && !players && !isDaily(state);
  return {
    ...classic,
    heading: 'Board cleared',
    message: hasStars && !state.ranked ? `${title}. An unranked run keeps only the first star.` : `${title}.`,
    legend: hasStars ? starLines(state) : undefined,
    figures,
  };
}

function duelInterlude(board: string, [first, second]: readonly [Readout, Readout]): Interlude {
  const { label } = first.value > second.value ? first : second;
  return {
    kind: 'won',
    heading: first.value === second.value ? 'A draw' : `${label} ${label === 'You' ? 'win' : 'wins'}`,
    message: `The duel on ${board} is over.`,
    figures: [first, second].map((player) => ({ label: player.label, value: player.value, countsUp: true })),
  };
}

function starLines(state: State): RuleLine[] {
  const { cleared, par, everyPeg } = keptStars(state);
  const left = standingPegs(state).filter(isDestructible).length;
  const over = state.turn - parOf(state);
  const line = (isEarned: boolean, text: string, shortfall: string): RuleLine => ({
    picture: isEarned ? star : emptyStar,
    text: isEarned ? `${text}.` : `${text}: ${shortfall}.`,
  });
  return [
    line(cleared, 'Cleared', 'not yet'),
    line(par, `Within ${count(parOf(state), 'shot')}`, over > 0 ? `${over} over` : 'not kept'),
    line(everyPeg, 'Every peg', left > 0 ? `${left} left` : 'not kept'),
  ];
}
