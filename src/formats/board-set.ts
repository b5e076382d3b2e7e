import * as v from 'valibot';
import { msg, type Translatable } from '../i18n/translatable';
import { t } from '../i18n/translate';
import type { GameTypes } from '../rules/contract';
import { tuningFaults } from '../rules/tunables';

import type { GameFormat } from './game-format';
import { checkVersion, conform, damaged, parseJson, tooLong } from './json';
import { Refusal } from './refusal';

/** The format version of set files and of board links that this release writes. */
export const SET_VERSION = 1;

/** The most boards in a set, which is far more than fit in a link unless they are alike. */
export const MOST_BOARDS = 100;

/** The most characters in a set's title or its author's name. */
export const LONGEST_CREDIT = 80;

/** How the name of a set's file ends. */
export const SET_ENDING = '.set.json';

const KIND = 'board-set';

/** How a refusal names a set. */
export const SET_SUBJECT = msg('The set');

/** Boards to be played in order, in a mode of a game. */
export interface BoardSet {
  readonly game: string;
  readonly title?: string;
  readonly author?: string;
  readonly mode: string;
  /** Some or all of the fields. The rest come from the mode. */
  readonly tuning?: object;
  readonly boards: readonly GameTypes['board'][];
}

/** Finds a game by name, or throws. */
export type FormatFinder = (game: string) => GameFormat;

const creditSchema = v.pipe(
  v.string(),
  v.check(
    (text) => [...text].length <= LONGEST_CREDIT,
    () => tooLong(LONGEST_CREDIT),
  ),
  v.transform((text) => tidyCredit(text)),
);

/** A title or a name as one line, or undefined if it is blank. */
export function tidyCredit(text = ''): string | undefined {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim() || undefined;
}

/** Checks a set from a file or a link. `subject` opens the sentence of a refusal. */
export function checkSet(subject: Translatable, value: unknown, formatOf: FormatFinder): BoardSet {
  checkVersion(subject, value, SET_VERSION);
  const { game } = conform(subject, v.object({ version: v.literal(SET_VERSION), game: v.string() }), value);
  const { modes, boardSchema, tunables } = formatOf(game);
  const count = v.pipe(
    v.array(v.unknown()),
    v.minLength(1),
    v.maxLength(MOST_BOARDS, () => t('over the limit of {most} boards', { most: MOST_BOARDS })),
  );
  const schema = v.object({
    title: v.optional(creditSchema),
    author: v.optional(creditSchema),
    mode: v.picklist(modes),
    tuning: v.optional(v.looseObject({})),
    boards: v.pipe(count, v.array(boardSchema)),
  });
  const set = { game, ...conform(subject, schema, value) };
  const [fault] = tuningFaults(tunables, set.tuning ?? {});
  if (fault) throw damaged(subject, fault);
  return set;
}

/** Whether parsed JSON is meant as a set, even if it is damaged. */
export function isSet(value: unknown): boolean {
  return v.is(v.object({ kind: v.literal(KIND) }), value);
}

/** A set as the text of its file, with a line for each field and each board. */
export function writeSetFile({ game, title, author, mode, tuning, boards }: BoardSet): string {
  const fields = Object.entries({ kind: KIND, version: SET_VERSION, game, title, author, mode, tuning })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  const lines = boards.map((board) => `    ${JSON.stringify(board)}`);
  return `{\n${fields.join('')}  "boards": [\n${lines.join(',\n')}\n  ]\n}\n`;
}

/** Reads the text of a set's file. Throws a `Refusal` that names the field at fault. */
export function readSetFile(text: string, formatOf: FormatFinder): BoardSet {
  const value = parseJson(SET_SUBJECT, text);
  if (!isSet(value))
    throw new Refusal([
      msg('This JSON is not a set of boards; expected {field}.', { field: `"kind": "${KIND}"` }),
    ]);
  return checkSet(SET_SUBJECT, value, formatOf);
}
