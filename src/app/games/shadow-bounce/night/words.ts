import lantern from '../../../../../res/icons/lantern.svg';
import redPeg from '../../../../../res/icons/red-peg.svg';
import star from '../../../../../res/icons/star.svg';
import ball from '../../../../../res/sprites/ball.svg';
import bucket from '../../../../../res/sprites/bucket.svg';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { formatNumber } from '../../../../i18n/intl';
import { msg } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { currentBoard } from '../../../../rules/run-state';
import { night } from '../../../../rules/shadow-bounce/modes/night';
import { levelNumbered, refillOf } from '../../../../rules/shadow-bounce/night/levels';
import { isWithinPar } from '../../../../rules/shadow-bounce/night/mode';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { PEGS_PER_MULTIPLIER } from '../../../../rules/shadow-bounce/night/shot';
import { type Twist, twistOn } from '../../../../rules/shadow-bounce/night/twists';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { redsLeft } from '../../../../rules/shadow-bounce/pegs';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Readout, RuleLine } from '../../../contracts/hud';
import { boardReadout, count } from '../../../text/words';
import { dateOf, isDailySeed } from '../daily';

/** The night run's rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: redPeg, text: msg('Clear every red peg on each board, from dusk to dawn.') },
  {
    picture: ball,
    text: msg('You start with {shots} shots. They carry over, and a cleared board adds more.', {
      shots: night.shots,
    }),
  },
  { picture: lantern, text: msg('After each board, pick one of three upgrades.') },
  { picture: star, text: msg('Clear a board within par to earn a fresh offer.') },
  {
    picture: bucket,
    text: msg("Every {pegs} pegs raise a shot's multiplier. A catch or a big score wins a shot back.", {
      pegs: PEGS_PER_MULTIPLIER,
    }),
  },
];

/** Whether a run is some day's daily. */
export function isDailyNight(state: State): boolean {
  const { level, givenBoards } = nightOf(state);
  return level === 1 && givenBoards.length === 0 && isDailySeed(state.seed);
}

/** A level's number and name. */
export function levelTitle(level: number): string {
  return `Level ${level}, ${t(levelNumbered(level).name)}`;
}

/** What sets a night run apart from others with its seed. */
export function nightConditions(state: State): string[] {
  return [nightTitle(state), `Hour ${state.board + 1} of ${state.boards.length}`];
}

/** An upgrade's name, and its stacks if it has several. */
export function heldName({ id, stacks }: Held): string {
  return `${t(upgradeById(id).name)}${stacks > 1 ? ` ×${stacks}` : ''}`;
}

/** A twist, announced. */
export function twistWords({ name, sentence }: Twist): string {
  return `${t(name)}. ${t(sentence)}`;
}

/** Classic's HUD, with the night's notes. */
export function nightReadouts(state: State, [shots, , reds, score]: readonly Readout[]): Readout[] {
  const { rerolls, level } = nightOf(state);
  const fired = state.phase === 'aiming' ? state.turn - 1 : state.turn;
  return [
    shots && { ...shots, note: rerolls > 0 ? count(rerolls, 'fresh offer') : '' },
    boardReadout('Hour', pegFormat, state),
    reds && { ...reds, label: 'Reds', note: `Fired ${fired}, par\u00a0${currentBoard(state).par}` },
    score && { ...score, note: isDailyNight(state) ? 'Daily' : `Level ${level}` },
  ].filter((readout) => readout !== undefined);
}

/** One line before a board's first shot: its twist or its ice, or at dusk what a night asks. */
export function nightBriefing(state: State): string {
  if (state.phase !== 'aiming' || state.turn > 1) return '';
  const twist = twistOn(state.seed, state.board);
  if (twist) return `Twist: ${twistWords(twist)}`;
  const iced = state.pegs.filter(({ armour }) => armour).length;
  if (iced > 0) return `Ice on ${count(iced, 'red peg')}: each takes two hits.`;
  return state.board === 0 ? 'Clear the reds to pick an upgrade. Your shots must last the night.' : '';
}

/** What a board that has just been cleared has earned. */
export function boardEarnings(state: State): string[] {
  const { par } = currentBoard(state);
  return [
    `+${count(refillOf(state), 'shot')}, ${state.shots} in hand`,
    isWithinPar(state)
      ? `Within par ${par}: +1 fresh offer`
      : `${count(state.turn, 'shot')}, over par ${par}`,
  ];
}

/** How a finished run ended, in a sentence. */
export function endingWords(state: State): string {
  if (state.phase === 'won') return `You saw the night through, with ${count(state.shots, 'shot')} to spare.`;
  return `The night ended in hour ${state.board + 1}, with ${count(redsLeft(state), 'red peg')} still standing on ${currentBoard(state).name}.`;
}

/** How many boards of a finished run were cleared. */
export function hoursCleared({ phase, board }: State): number {
  return phase === 'won' ? board + 1 : board;
}

/** A finished run, as text to send to a friend. */
export function resultLines(state: State): string[] {
  const { bestShot, upgrades } = nightOf(state);
  const cleared = hoursCleared(state);
  const hours = state.boards.map((_, hour) => (hour < cleared ? '🌕' : '🌑')).join('');
  return [
    `Night run · ${nightTitle(state)}${state.ranked ? '' : ' · Unranked'}`,
    `${hours} ${cleared}/${state.boards.length}`,
    `Score ${formatNumber(state.score)} · Best shot ${formatNumber(bestShot)}`,
    upgrades.map(heldName).join(', '),
  ].filter(Boolean);
}

function nightTitle(state: State): string {
  return isDailyNight(state) ? `Daily: ${dateOf(state.seed)}` : levelTitle(nightOf(state).level);
}
