import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { BoardReading, GameFormat } from '../formats/game-format';
import { Refusal, readAll, refuse } from '../formats/refusal';
import { MOST_BOARD_BYTES } from '../formats/text';
import type { GameTypes } from '../rules/contract';
import type { Ruleset } from '../rules/rulesets';
import { EXIT, printLines, printProblems } from './output';

/** A board file named on the command line, and what it holds. */
export interface LoadedBoard extends BoardReading<GameTypes['board']> {
  readonly path: string;
  readonly bytes: Uint8Array;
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

/** Reads a board, and prints its warnings. */
export async function readBoardFile(format: GameFormat, path: string): Promise<LoadedBoard> {
  const bytes = await readUpTo(path, MOST_BOARD_BYTES);
  const reading = (await format.loadReader())(path, bytes);
  printProblems('warning', reading.warnings);
  return { path, bytes, ...reading };
}

/** The board that a file gives under a ruleset. */
export function boardUnder(format: GameFormat, ruleset: Ruleset, { board }: LoadedBoard): GameTypes['board'] {
  return format.asReadUnder?.(ruleset, board) ?? board;
}

/** Reads boards to play. If any is refused, throws the faults of them all. */
export async function readBoardFiles(format: GameFormat, paths: readonly string[]): Promise<LoadedBoard[]> {
  return readAll(paths, (path) => readBoardFile(format, path));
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
  return refuse(path, [{ message: REASONS[code] ?? `it could not be used (${message.split(', ')[0]}).` }]);
}
