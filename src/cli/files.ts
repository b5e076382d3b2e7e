import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal, refuse } from '../formats/refusal';
import { MOST_BOARD_BYTES } from '../formats/text';
import type { CommandLineGame, InputFile } from './game';
import { printProblems } from './output';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder; expected a file.',
  EACCES: 'permission to read it was denied.',
};

/** Reads a board file, stopping one byte past the limit so that an endless one is refused too. */
export async function readBoardFile(path: string): Promise<InputFile> {
  try {
    return { path, bytes: await buffer(createReadStream(path, { end: MOST_BOARD_BYTES })) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refuse(path, [{ message: REASONS[code] ?? `it could not be read (${message}).` }]);
  }
}

/** Reads boards to play and prints their warnings. If any is refused, throws the faults of them all. */
export async function readCheckedFiles(
  game: CommandLineGame,
  paths: readonly string[],
): Promise<InputFile[]> {
  const files: InputFile[] = [];
  const faults: string[] = [];
  for (const path of paths) {
    try {
      const file = await readBoardFile(path);
      printProblems('warning', game.check(file).warnings);
      files.push(file);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(...error.faults);
    }
  }
  if (faults.length > 0) throw new Refusal(faults);
  return files;
}
