import emptyStar from '../../../../res/icons/empty-star.svg';
import star from '../../../../res/icons/star.svg';
import { currentBoard } from '../../../rules/campaign';
import { parOf, starsOf } from '../../../rules/shadow-bounce/adventure/boards';
import { duelScores } from '../../../rules/shadow-bounce/adventure/duel';
import type { Style } from '../../../rules/shadow-bounce/adventure/state';
import type { Power } from '../../../rules/shadow-bounce/board';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { redsLeft } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Interlude, Readout, RuleLine } from '../../game';
import { count, formatNumber } from '../../words';
import { worldOf } from './worlds';

/** Each power's name, and what it does. */
export const POWER_WORDS: Readonly<Record<Power, readonly [name: string, effect: string]>> = {
  multiball: ['Multiball', 'two more balls'],
  'long-guide': ['Long guide', 'the guide shows two bounces, for three shots'],
  fire: ['Fire ball', 'every hit is a blast'],
  'wide-bucket': ['Wide bucket', 'twice the bucket, for this shot and three more'],
  piercing: ['Piercing ball', 'the ball cuts straight through'],
  flare: ['Flare', 'a light that destroys all it reaches'],
};

const STYLE_NAMES: Readonly<Record<Style, string>> = {
  'long-shot': 'Long shot',
  slide: 'Slide',
  'off-the-wall': 'Off the wall',
  pocket: 'One and in',
  'red-rush': 'Red rush',
  pinball: 'Pinball',
  'looking-glass': 'Through the glass',
  'last-gasp': 'Last gasp',
};

/** What to call out for an event, if anything. */
export function calloutOf(event: Event): string | null {
  if (event.type === 'style-shot') return `${STYLE_NAMES[event.style]} +${formatNumber(event.points)}`;
  if (event.type === 'power-released') return POWER_WORDS[event.power][0];
  return event.type === 'free-shot' ? 'Free shot' : null;
}

/** Classic's HUD, with what Adventure or a duel shows in place of the board's number and the score. */
export function adventureReadouts(
  state: State,
  [shots, , reds, score]: readonly [Readout, Readout, Readout, Readout],
): Readout[] {
  const players = playerReadouts(state);
  if (players) return [shots, players[0], reds, players[1]];
  const fired = state.phase === 'aiming' ? state.turn - 1 : state.turn;
  return [
    shots,
    { label: 'Par', value: fired, suffix: `/${parOf(state)}`, note: currentBoard(state).name },
    reds,
    score,
  ];
}

/** Before a board's first shot: its world's idea, and its power. */
export function briefing(state: State): string {
  if (!state.adventure || state.phase !== 'aiming' || state.turn > 1) return '';
  const [name, effect] = POWER_WORDS[state.power];
  return `${worldOf(state)?.idea ?? ''} Green gives ${name}: ${effect}.`.trim();
}

/** The screen at the end of a board. */
export function adventureInterlude(state: State, classic: Interlude): Interlude {
  const players = playerReadouts(state);
  const { name } = currentBoard(state);
  if (players && classic.kind !== 'summary') {
    const [first, second] = players;
    const winner = first.value > second.value ? first : second;
    return {
      kind: 'won',
      heading:
        first.value === second.value
          ? 'A draw'
          : `${winner.label} ${winner.label === 'You' ? 'win' : 'wins'}`,
      message: `The duel on ${name} is over.`,
      figures: players.map(({ label, value }) => ({ label, value, countsUp: true })),
    };
  }
  const figures = [
    { label: 'Shots fired', value: state.turn },
    { label: 'Score', value: state.score, countsUp: true },
  ];
  if (classic.kind === 'lost') {
    return {
      ...classic,
      message: `${count(redsLeft(state), 'red peg')} still standing on ${name}.`,
      figures,
    };
  }
  const { cleared, par, everyPeg } = starsOf(state);
  const line = (isEarned: boolean, text: string): RuleLine => ({
    picture: isEarned ? star : emptyStar,
    text: isEarned ? `${text}.` : `${text}: not yet.`,
  });
  return {
    ...classic,
    heading: 'Board cleared',
    message: state.ranked ? name : `${name}. An unranked run keeps only the first star.`,
    legend: [
      line(cleared, 'Cleared'),
      line(par, `Within ${count(parOf(state), 'shot')}`),
      line(everyPeg, 'Every peg'),
    ],
    figures,
  };
}

function playerReadouts(state: State): [Readout, Readout] | null {
  const [scores, duel] = [duelScores(state), state.adventure?.duel];
  if (!scores || !duel) return null;
  const names = duel.isAgainstBot ? ['You', 'The bot'] : ['Player 1', 'Player 2'];
  const of = (player: 0 | 1): Readout => ({
    label: names[player] ?? '',
    value: scores[player],
    countsUp: true,
    note: duel.player === player ? 'To shoot' : '',
  });
  return [of(0), of(1)];
}
