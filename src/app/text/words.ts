import { areSameBoards, everyBuiltInBoard } from '../../formats/board-identity';
import type { GameFormat, Leaderboard } from '../../formats/game-format';
import type { Result } from '../../formats/replay';
import type { HighScore } from '../../formats/saves';
import { formatNumber } from '../../i18n/intl';
import { msg, type Translatable } from '../../i18n/translatable';
import { t, translateBoardText } from '../../i18n/translate';
import type { GameTypes } from '../../rules/contract';
import { TICKS_PER_SECOND } from '../../rules/field';
import type { RunState } from '../../rules/run-state';
import { currentBoard } from '../../rules/run-state';
import type { Readout } from '../contracts/hud';

type OptionalText = string | false | null | undefined;

const MODE_NAMES: ReadonlyMap<string, Translatable> = new Map([
  ['classic', msg('mode|Classic')],
  ['adventure', msg('Adventure')],
  ['duel', msg('mode|Duel')],
  ['trick', msg('mode|Trick')],
  ['night', msg('mode|Night')],
  ['sprint', msg('mode|Sprint')],
  ['endless', msg('mode|Endless')],
]);

/** Boards never change, and the HUD asks for a name in every frame. */
const builtInVerdicts = new WeakMap<object, boolean>();

/** Ticks as seconds, to the hundredth that tells any two apart. */
function formatSeconds(ticks: number): string {
  return t('{seconds} s', { seconds: formatNumber(ticks / TICKS_PER_SECOND, 2) });
}

/** A finished run's time, as a figure. */
export function timeReadout(ticks: number): Readout {
  return { label: t('Time'), value: ticks / TICKS_PER_SECOND, decimals: 2, suffix: ` ${t('seconds|s')}` };
}

/** What a record is ranked by. */
export function formatRecord({ isTimed }: Leaderboard, { ticks, score }: HighScore): string {
  return isTimed ? formatSeconds(ticks) : formatNumber(score);
}

/** What a challenge asks to have beaten. */
export function markToBeat({ status, tick, score }: Result, isTimed: boolean): string {
  return isTimed && status === 'won' ? formatSeconds(tick) : formatNumber(score);
}

/** How a finished run did against its challenge. In a timed mode, two won runs are compared by time. */
export function verdict(ours: Result, theirs: Result, isTimed: boolean): string {
  const isRace = isTimed && ours.status === 'won' && theirs.status === 'won';
  const lead = isRace ? theirs.tick - ours.tick : ours.score - theirs.score;
  const gap = (isRace ? formatSeconds : formatNumber)(Math.abs(lead));
  if (lead === 0) return t('Level with the challenge');
  return lead > 0 ? t('Challenge beaten by {gap}', { gap }) : t('{gap} short of the challenge', { gap });
}

/** Whole sentences as one text. Empty ones are left out, and no space follows a full-width stop. */
export function joinSentences(...sentences: OptionalText[]): string {
  return sentences.filter(Boolean).join(' ').replaceAll('。 ', '。');
}

/** Phrases that have no full stops, as one sentence each. Empty ones are left out. */
export function asSentences(...phrases: OptionalText[]): string {
  return joinSentences(...phrases.map((heading) => heading && t('{heading}.', { heading })));
}

/** A mode as the page writes it. One that has no name of its own goes by its id. */
export function modeWords(mode: string): Translatable | string {
  return MODE_NAMES.get(mode) ?? mode.charAt(0).toUpperCase() + mode.slice(1);
}

/** The same, in the language in use. */
export function modeName(mode: string): string {
  const words = modeWords(mode);
  return typeof words === 'string' ? words : t(words);
}

/** A board's name as a player reads it. */
export function boardTitle(format: GameFormat, board: GameTypes['board']): string {
  return boardText(format, board, board.name);
}

/** Words that stand in a board, such as its hint. They are translated only if it is one of the game's own, in every detail. */
export function boardText(format: GameFormat, board: GameTypes['board'], text: string): string {
  const translated = translateBoardText(text);
  return translated !== text && isBuiltIn(format, board) ? translated : text;
}

/** Which of a run's boards is being played, as a figure. */
export function boardReadout(label: string, format: GameFormat, state: RunState): Readout {
  return {
    label,
    value: state.board + 1,
    suffix: `/${state.boards.length}`,
    note: boardTitle(format, currentBoard(state)),
  };
}

function isBuiltIn(format: GameFormat, board: GameTypes['board']): boolean {
  const isOurs =
    builtInVerdicts.get(board) ??
    everyBuiltInBoard(format).some((ours) => ours.name === board.name && areSameBoards([ours], [board]));
  builtInVerdicts.set(board, isOurs);
  return isOurs;
}
