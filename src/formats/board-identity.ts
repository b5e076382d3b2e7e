import * as v from 'valibot';
import { t, translateBoardText } from '../i18n/translate';
import type { GameTypes, Setup } from '../rules/contract';
import { digest } from '../rules/hash';
import { RULESETS } from '../rules/rulesets';
import type { GameFormat } from './game-format';
import { tooLong } from './json';

/** No file system allows a longer name. */
const LONGEST_BOARD_NAME = 255;

/** A board's name in a replay or a link. */
export const boardNameSchema = v.pipe(
  v.string(),
  v.maxLength(LONGEST_BOARD_NAME, () => tooLong(LONGEST_BOARD_NAME)),
);

/** A short name for some boards. Others can be made to have it too, so it never shows that boards are the same. */
export function boardsDigest(boards: readonly object[]): string {
  return digest(JSON.stringify(boards));
}

/** Whether two lists have the same boards, in every detail. */
export function areSameBoards(ours: readonly object[], theirs: readonly object[]): boolean {
  return (
    ours.length === theirs.length &&
    ours.every(
      (board, index) => board === theirs[index] || JSON.stringify(board) === JSON.stringify(theirs[index]),
    )
  );
}

/** The built-in boards of every ruleset and every mode that has them at hand, some of them more than once. */
export function everyBuiltInBoard(format: GameFormat): GameTypes['board'][] {
  const modes = format.modes.filter((mode) => !format.lacksBoards?.(mode));
  return RULESETS.flatMap((ruleset) => modes.flatMap((mode) => format.builtInBoards(mode, ruleset)));
}

/** Whether a run is on its mode's own boards. */
export function usesBuiltInBoards(format: GameFormat, { mode, ruleset, boards }: Setup): boolean {
  return areSameBoards(boards, format.builtInBoards(mode, ruleset));
}

/** A run's boards in words: generated ones, all of its mode's own, a single built-in one, or others. They follow "on". */
export function describeBoards(format: GameFormat, setup: Setup): string {
  if (setup.boards.length === 0) return t('generated boards');
  if (usesBuiltInBoards(format, setup)) return t('the built-in boards');
  const own = everyBuiltInBoard(format).find(
    (board) => board.name === setup.boards[0]?.name && areSameBoards([board], setup.boards),
  );
  return own ? t('the built-in board {name}', { name: translateBoardText(own.name) }) : t('custom boards');
}
