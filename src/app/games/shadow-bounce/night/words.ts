import lantern from '../../../../../res/icons/lantern.svg';
import redPeg from '../../../../../res/icons/red-peg.svg';
import star from '../../../../../res/icons/star.svg';
import ball from '../../../../../res/sprites/ball.svg';
import bucket from '../../../../../res/sprites/bucket.svg';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { formatList } from '../../../../i18n/intl';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { t, translateBoardText } from '../../../../i18n/translate';
import { currentBoard } from '../../../../rules/run-state';
import { night } from '../../../../rules/shadow-bounce/modes/night';
import { parOf } from '../../../../rules/shadow-bounce/modes/stars';
import { motifsNamedIn } from '../../../../rules/shadow-bounce/night/boards/generate';
import { levelNumbered, refillOf } from '../../../../rules/shadow-bounce/night/levels';
import { isWithinPar } from '../../../../rules/shadow-bounce/night/mode';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { PEGS_PER_MULTIPLIER } from '../../../../rules/shadow-bounce/night/shot';
import { type Twist, twistOn } from '../../../../rules/shadow-bounce/night/twists';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { redsLeft } from '../../../../rules/shadow-bounce/pegs';
import type { State } from '../../../../rules/shadow-bounce/state';
import { shotsFired } from '../../../../rules/shadow-bounce/turns';
import type { Readout, RuleLine } from '../../../contracts/hud';
import { asSentences, boardTitle, joinSentences } from '../../../text/words';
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
export function levelTitle(level: number): Translatable {
  return msg('difficulty|Level {level}, {name}', { level, name: levelNumbered(level).name });
}

/** The name of an hour's board. A generated one is named after two motifs, which are translated one by one. */
export function hourTitle(state: State, board = state.board): string {
  const given = nightOf(state).givenBoards[board];
  if (given) return boardTitle(pegFormat, given);
  return formatList(motifsNamedIn(currentBoard({ boards: state.boards, board })).map(translateBoardText));
}

/** What sets a night run apart from others with its seed. */
export function nightConditions(state: State): string[] {
  return [
    nightTitle(state),
    t('Hour {hour} of {hours}', { hour: state.board + 1, hours: state.boards.length }),
  ];
}

/** An upgrade's name, and its stacks if it has several. */
export function heldName({ id, stacks }: Held): string {
  return `${t(upgradeById(id).name)}${stacks > 1 ? ` ×${stacks}` : ''}`;
}

/** A twist, announced. */
export function twistWords({ name, sentence }: Twist): string {
  return joinSentences(asSentences(t(name)), t(sentence));
}

/** Classic's HUD, with the night's notes. */
export function nightReadouts(state: State, [shots, hour, reds, score]: readonly Readout[]): Readout[] {
  const { rerolls, level } = nightOf(state);
  return [
    shots && {
      ...shots,
      note:
        rerolls > 0
          ? t('{offers, plural, one {# fresh offer} other {# fresh offers}}', { offers: rerolls })
          : '',
    },
    hour && { ...hour, label: t('Hour'), note: hourTitle(state) },
    reds && {
      ...reds,
      label: t('Reds'),
      note: t('Fired {shots}, par\u00a0{par}', { shots: shotsFired(state), par: parOf(state) }),
    },
    score && { ...score, note: isDailyNight(state) ? t('Daily') : t('difficulty|Level {level}', { level }) },
  ].filter((readout) => readout !== undefined);
}

/** One line before a board's first shot: its twist or its ice, or at dusk what a night asks. */
export function nightBriefing(state: State): string {
  if (state.phase !== 'aiming' || state.turn > 1) return '';
  const twist = twistOn(state.seed, state.board);
  if (twist) return t('Twist: {twist}', { twist: twistWords(twist) });
  const iced = state.pegs.filter(({ armour }) => armour).length;
  if (iced > 0)
    return t('Ice on {reds, plural, one {# red peg} other {# red pegs}}: each takes two hits.', {
      reds: iced,
    });
  return state.board === 0 ? t('Clear the reds to pick an upgrade. Your shots must last the night.') : '';
}

/** What a board that has just been cleared has earned. */
export function boardEarnings(state: State): string[] {
  const par = parOf(state);
  return [
    t('+{added, plural, one {# shot} other {# shots}}, {shots} in hand', {
      added: refillOf(state),
      shots: state.shots,
    }),
    isWithinPar(state)
      ? t('Within par {par}: +1 fresh offer', { par })
      : t('{shots, plural, one {# shot} other {# shots}}, over par {par}', { shots: state.turn, par }),
  ];
}

/** How a finished run ended, in a sentence. */
export function endingWords(state: State): string {
  if (state.phase === 'won')
    return t('You saw the night through, with {shots, plural, one {# shot} other {# shots}} to spare.', {
      shots: state.shots,
    });
  return t(
    'The night ended in hour {hour}, with {reds, plural, one {# red peg} other {# red pegs}} still standing on {board}.',
    { hour: state.board + 1, reds: redsLeft(state), board: hourTitle(state) },
  );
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
    [t('Night run'), nightTitle(state), ...(state.ranked ? [] : [t('Unranked')])].join(' · '),
    `${hours} ${cleared}/${state.boards.length}`,
    t('Score {score, number} · Best shot {bestShot, number}', { score: state.score, bestShot }),
    formatList(upgrades.map(heldName), 'unit'),
  ].filter(Boolean);
}

function nightTitle(state: State): string {
  return isDailyNight(state)
    ? t('Daily: {date}', { date: dateOf(state.seed) })
    : t(levelTitle(nightOf(state).level));
}
