import greenPeg from '../../../../res/icons/green-peg.svg';
import redPeg from '../../../../res/icons/red-peg.svg';
import star from '../../../../res/icons/star.svg';
import ball from '../../../../res/sprites/ball.svg';
import bucket from '../../../../res/sprites/bucket.svg';
import { opensWorld } from '../../../formats/shadow-bounce/adventure-boards';
import { currentBoard, statusOf } from '../../../rules/campaign';
import { duelScores } from '../../../rules/shadow-bounce/adventure/duel';
import type { Style } from '../../../rules/shadow-bounce/adventure/state';
import { FREE_SHOT_POINTS } from '../../../rules/shadow-bounce/adventure/turns';
import type { Power } from '../../../rules/shadow-bounce/board';
import type { Event } from '../../../rules/shadow-bounce/messages';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Readout, RuleLine } from '../../game';
import { formatNumber } from '../../words';
import { isDaily } from './daily';
import { worldOf } from './worlds';

/** Adventure's rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: redPeg, text: 'Clear every red peg with ten shots.' },
  {
    picture: bucket,
    text: `The bucket, or ${formatNumber(FREE_SHOT_POINTS)} points in a turn, wins a shot.`,
  },
  { picture: greenPeg, text: 'The green peg releases your power.' },
  { picture: star, text: 'Stars: clear it, within par, and take every peg.' },
  { picture: ball, text: 'In a duel, take turns. The higher score wins.' },
];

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
export function calloutOf(event: Event, state: State): string | null {
  if (event.type === 'turn-started') return turnCall(state);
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
  const armed = { ...shots, note: powerNote(state) };
  if (players) return [armed, players[0], reds, players[1]];
  const fired = state.phase === 'aiming' ? state.turn - 1 : state.turn;
  const { par } = currentBoard(state);
  return [
    armed,
    { label: 'Fired', value: fired, suffix: par ? ` par ${par}` : undefined, note: titleOf(state) },
    reds,
    score,
  ];
}

/** Before a board's first shot: a duel's rule or a new world's idea, and the power. */
export function briefing(state: State): string {
  if (!state.adventure || state.phase !== 'aiming' || state.turn > 1) return '';
  const [name, effect] = POWER_WORDS[state.power];
  const board = currentBoard(state);
  const idea = opensWorld(board) || isDaily(state) ? worldOf(state)?.idea : '';
  const lead = state.adventure.duel ? 'You share the shots, and the higher score wins.' : (idea ?? '');
  return `${lead} Green gives ${name}: ${effect}.`.trim();
}

function turnCall(state: State): string | null {
  const shooter = playerReadouts(state)?.[state.adventure?.duel?.player ?? 0].label;
  return shooter === 'You' ? 'Your shot' : shooter ? `${shooter} to shoot` : null;
}

/** The green peg's power, and how long one that has been released has left. */
function powerNote({ adventure, power, phase }: State): string {
  const turns = Math.max(adventure?.guideTurns ?? 0, adventure?.wideTurns ?? 0) - Number(phase === 'flying');
  return POWER_WORDS[power][0] + (turns > 0 ? ` ×${turns}` : '');
}

function titleOf(state: State): string {
  return `${isDaily(state) ? 'Daily: ' : ''}${currentBoard(state).name}`;
}

/** A duel's two scores, or null if this is no duel. */
export function playerReadouts(state: State): [Readout, Readout] | null {
  const [scores, duel] = [duelScores(state), state.adventure?.duel];
  if (!scores || !duel) return null;
  const names = duel.isAgainstBot ? ['You', 'The bot'] : ['Player 1', 'Player 2'];
  const of = (player: 0 | 1): Readout => ({
    label: names[player] ?? '',
    value: scores[player],
    countsUp: true,
    note: duel.player === player && statusOf(state) === 'playing' ? 'To shoot' : '',
  });
  return [of(0), of(1)];
}
