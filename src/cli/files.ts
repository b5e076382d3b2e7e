import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type BoardSet, readSetFile, SET_ENDING, SET_SUBJECT } from '../formats/board-set';
import type { BoardReading, GameFormat } from '../formats/game-format';
import { checkJsonSize, MOST_JSON_BYTES } from '../formats/json';
import { Refusal, readAll, refuse } from '../formats/refusal';
import { decodeText } from '../formats/text';
import { verbatim } from '../i18n/translatable';
import { t } from '../i18n/translate';
import type { GameTypes } from '../rules/contract';
import type { Ruleset } from '../rules/rulesets';
import { gameNamed } from '../sim/registry';
import { GAMES } from './games';
import { EXIT, printLines, printProblems } from './output';

/** A board from a file named on the command line. */
export interface LoadedBoard extends BoardReading<GameTypes['board']> {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The set that it is one of, if its file holds one. */
  readonly set?: BoardSet;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'this is a folder; expected a file.',
  EACCES: 'permission was denied.',
};

/** Reads a file, stopping one byte past `limit`, so that an endless one can be refused too. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (error) {
    throw fileRefusal(path, error);
  }
}

/** Reads a board, or the boards of a set, and prints any warnings. */
export async function readBoardsIn(format: GameFormat, path: string): Promise<LoadedBoard[]> {
  const bytes = await readUpTo(path, MOST_JSON_BYTES);
  const set = setIn(path, bytes, format);
  if (set && set.game !== format.name)
    throw refuse(path, [
      { message: verbatim(`this set is for ${set.game}; expected one for ${format.name}.`) },
    ]);
  if (set) return set.boards.map((board) => ({ path, bytes, set, board, warnings: [] }));
  const reading = (await format.loadReader())(path, bytes);
  printProblems(
    'warning',
    reading.warnings.map((warning) => t(warning)),
  );
  return [{ path, bytes, ...reading }];
}

/** The set in a file that is JSON, or is named as a set. Throws a `Refusal` if that is no sound set. */
export function setIn(path: string, bytes: Uint8Array, wanted?: GameFormat): BoardSet | undefined {
  const text = decodeText(bytes);
  if (!path.endsWith(SET_ENDING) && !/^\s*\{\s*"/.test(text)) return undefined;
  return withinFile(path, () => {
    checkJsonSize(SET_SUBJECT, bytes.length);
    // The wanted game's format may have an extension's pegs and modes.
    return readSetFile(text, (name) => (name === wanted?.name ? wanted : gameNamed(GAMES, name).format));
  });
}

/** Does something with a file's contents, and names the file in any refusal. */
export function withinFile<Outcome>(path: string, task: () => Outcome): Outcome {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const faults = error.words.map((message) => ({ message }));
    throw refuse(path, faults);
  }
}

/** The board that a file gives under a ruleset. */
export function boardUnder(format: GameFormat, ruleset: Ruleset, { board }: LoadedBoard): GameTypes['board'] {
  return format.asReadUnder?.(ruleset, board) ?? board;
}

/** Reads boards to play. If any is refused, throws the faults of them all. */
export async function readBoardFiles(format: GameFormat, paths: readonly string[]): Promise<LoadedBoard[]> {
  return (await readAll(paths, (path) => readBoardsIn(format, path))).flat();
}

/** Reports on each file in turn. A refusal is printed, as a line of JSON too if `json` is set, and fails the command. */
export async function reportOnEach(
  paths: readonly string[],
  json: boolean | undefined,
  report: (path: string) => Promise<void>,
): Promise<void> {
  for (const path of paths) {
    try {
      await report(path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      process.exitCode = EXIT.refused;
      printProblems('error', error.faults);
      if (json) await printLines([JSON.stringify({ errors: error.faults })]);
    }
  }
}

/** The refusal of a file that the system could not read or write. */
export function fileRefusal(path: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  // After its reason, the system's message names the call and the path.
  return refuse(path, [
    { message: verbatim(REASONS[code] ?? `it could not be used (${message.split(', ')[0]}).`) },
  ]);
}
