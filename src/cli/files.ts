import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { BoardReading, GameFormat } from '../formats/game-format';
import { Refusal, readAll, refuse } from '../formats/refusal';
import { MOST_BOARD_BYTES } from '../formats/text';
import type { Vocabulary } from '../rules/contract';
import { EXIT, printLines, printProblems, UsageError } from './output';

/** A board file named on the command line, and what it holds. */
export interface BoardFile extends BoardReading<Vocabulary['board']> {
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

/** Refuses an option that would write over one of the files being read, under whatever name. */
export async function checkSpares(inputs: readonly string[], option: string, output?: string): Promise<void> {
  const identify = (path: string): Promise<string | null> =>
    stat(path, { bigint: true }).then(
      (file) => (file.isFile() ? `${file.dev} ${file.ino}` : null),
      () => null,
    );
  const target = output === undefined ? null : await identify(output);
  if (target !== null && (await Promise.all(inputs.map(identify))).includes(target))
    throw new UsageError(`${option} would overwrite the board ${output}; give it another file.`);
}

/** Writes a file. */
export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw fileRefusal(path, error);
  });
}

/** Reads a board, and prints its warnings. */
export async function readBoardFile(format: GameFormat, path: string): Promise<BoardFile> {
  const bytes = await readUpTo(path, MOST_BOARD_BYTES);
  const reading = (await format.loadReader())(path, bytes);
  printProblems('warning', reading.warnings);
  return { path, bytes, ...reading };
}

/** Reads boards to play. If any is refused, throws the faults of them all. */
export async function readBoardFiles(format: GameFormat, paths: readonly string[]): Promise<BoardFile[]> {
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

function fileRefusal(path: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return refuse(path, [
    { message: REASONS[code] ?? `it could not be used (${message.replace(path, '…')}).` },
  ]);
}
