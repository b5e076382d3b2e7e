import greenPeg from '../../../../../res/icons/green-peg.svg';
import lantern from '../../../../../res/icons/lantern.svg';
import redPeg from '../../../../../res/icons/red-peg.svg';
import star from '../../../../../res/icons/star.svg';
import ball from '../../../../../res/sprites/ball.svg';
import bucket from '../../../../../res/sprites/bucket.svg';
import { opensWorld } from '../../../../formats/shadow-bounce/adventure-boards';
import { formatNumber } from '../../../../i18n/intl';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { LATEST_RULESET } from '../../../../rules/rulesets';
import { currentBoard, statusOf } from '../../../../rules/run-state';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { duelScores } from '../../../../rules/shadow-bounce/modes/duel';
import { modeById } from '../../../../rules/shadow-bounce/modes/table';
import { powerById } from '../../../../rules/shadow-bounce/powers';
import { scoringOf } from '../../../../rules/shadow-bounce/rulesets';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Style } from '../../../../rules/shadow-bounce/tally';
import { shotsFired } from '../../../../rules/shadow-bounce/turns';
import type { Readout, RuleLine } from '../../../contracts/hud';
import { currentTitle } from '../current-title';
import { isDailyBoard } from './daily-board';
import { worldOf } from './worlds';

/** Adventure's rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: redPeg, text: msg('Clear every red peg with ten shots.') },
  {
    picture: bucket,
    text: msg('The bucket, or {points, number} points in a turn, wins a shot.', {
      points: scoringOf({ ruleset: LATEST_RULESET }).freeShotPoints,
    }),
  },
  { picture: lantern, text: msg('Strike a lantern, and it takes the pegs that it shines on.') },
  { picture: greenPeg, text: msg('The green peg releases your power.') },
  { picture: redPeg, text: msg('As the reds run out, pegs score up to ×10.') },
  { picture: star, text: msg('Stars: clear it, within par, and take every peg.') },
  { picture: ball, text: msg('In a duel, take turns. The higher score wins.') },
];

const STYLE_NAMES: Readonly<Record<Style, Translatable>> = {
  'long-shot': msg('style-shot|Long shot'),
  slide: msg('style-shot|Slide'),
  'off-the-wall': msg('style-shot|Off the wall'),
  pocket: msg('style-shot|One and in'),
  'red-rush': msg('style-shot|Red rush'),
  pinball: msg('style-shot|Pinball'),
  'looking-glass': msg('style-shot|Through the glass'),
  'last-gasp': msg('style-shot|Last gasp'),
  'chain-reaction': msg('style-shot|Chain reaction'),
  'trick-of-the-light': msg('style-shot|Trick of the light'),
};

/** What to call out for an event, if anything. */
export function calloutOf(event: Event, state: State): string | null {
  if (event.type === 'turn-started') return turnCall(state);
  if (event.type === 'style-shot') return `${t(STYLE_NAMES[event.style])} +${formatNumber(event.points)}`;
  if (event.type === 'power-released') return t(powerById(event.power).name);
  return event.type === 'free-shot' ? t('Free shot') : null;
}

/** Classic's HUD, with what Adventure or a duel shows in place of the board's number and the score. */
export function adventureReadouts(
  state: State,
  [shots, , reds, score]: readonly [Readout, Readout, Readout, Readout],
): Readout[] {
  const players = playerReadouts(state);
  const armed = { ...shots, note: powerNote(state) };
  if (players) return [armed, players[0], reds, players[1]];
  const { par } = currentBoard(state);
  const suffix = par ? ` ${t('par {par}', { par })}` : undefined;
  return [
    armed,
    { label: t('shots|Fired'), value: shotsFired(state), suffix, note: titleOf(state) },
    reds,
    score,
  ];
}

/** One line before a board's first shot: a duel's rule, a new world's idea, or else the power, as always if it was chosen. */
export function briefing(state: State): string {
  if (!modeById(state.mode).hasPowers || state.phase !== 'aiming' || state.turn > 1) return '';
  const { name, description } = powerById(state.power);
  if (state.duel) return t('You share the shots, and the higher score wins.');
  const board = currentBoard(state);
  // An earlier ruleset's board does not have what its world now teaches.
  const isTaught = opensWorld(board) && state.ruleset === LATEST_RULESET && state.power === board.power;
  const idea = isTaught && worldOf(state)?.idea;
  return idea ? t(idea) : t('Green gives {power}: {effect}.', { power: name, effect: description });
}

function turnCall(state: State): string | null {
  const { duel } = state;
  if (!duel) return null;
  if (!duel.isAgainstBot) return t('Player {number} to shoot', { number: duel.player + 1 });
  return duel.player === 0 ? t('Your shot') : t('The bot to shoot');
}

/** The green peg's power, and how long one that has been released has left. */
function powerNote({ modifiers, power, phase }: State): string {
  const turns = Math.max(0, ...modifiers.map(({ turnsLeft = 0 }) => turnsLeft)) - Number(phase === 'flying');
  const { name } = powerById(power);
  return turns > 0 ? `${t(name)} ×${turns}` : t('Green: {power}', { power: name });
}

function titleOf(state: State): string {
  const board = currentTitle(state);
  return isDailyBoard(state) ? t('Daily: {board}', { board }) : board;
}

/** A duel's two scores, or null if this is no duel. */
export function playerReadouts(state: State): [Readout, Readout] | null {
  const scores = duelScores(state);
  const { duel } = state;
  if (!scores || !duel) return null;
  const names = duel.isAgainstBot
    ? [t('You'), t('The bot')]
    : [1, 2].map((number) => t('Player {number}', { number }));
  const of = (player: 0 | 1): Readout => ({
    label: names[player] ?? '',
    value: scores[player],
    countsUp: true,
    note: duel.player === player && statusOf(state) === 'playing' ? t('To shoot') : '',
  });
  return [of(0), of(1)];
}
