import { stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { type BoardSet, checkSet, SET_SUBJECT, SET_VERSION } from '../formats/board-set';
import type { GameFormat } from '../formats/game-format';
import { MOST_JSON_BYTES } from '../formats/json';
import { type LoadedBoard, readUpTo, setIn } from './files';

/** The first set among some files. Its title, author, mode and tuning hold for them all. */
export function firstSet(files: readonly LoadedBoard[]): BoardSet | undefined {
  return files.find(({ set }) => set)?.set;
}

/** All the boards of some files as one set. What is `stated` overrules the first set among them. */
export function gatherSet(
  format: GameFormat,
  files: readonly LoadedBoard[],
  stated: Partial<BoardSet>,
): BoardSet {
  const boards = files.map(({ board }) => board);
  const own = firstSet(files);
  const {
    title = own?.title,
    author = own?.author,
    mode = own?.mode ?? (boards[0] && format.modeFor?.(boards[0])) ?? format.modes[0],
    tuning = own?.tuning,
  } = stated;
  const set = { version: SET_VERSION, game: format.name, title, author, mode, tuning, boards };
  return checkSet(SET_SUBJECT, set, () => format);
}

/** Without `--game`, a command plays the game of the first set among its files. */
export async function takeGameFromSet(command: Command): Promise<void> {
  if (command.getOptionValueSource('game') !== 'default') return;
  const paths: string[] = command.getOptionValue('boards') ?? command.args;
  for (const path of paths) {
    // A file's faults are reported when the command reads it.
    const set = await peekAtSet(path).catch(() => undefined);
    if (set) return void command.setOptionValue('game', set.game);
  }
}

/** A pipe can be read only once, so it is passed over. */
async function peekAtSet(path: string): Promise<BoardSet | undefined> {
  return (await stat(path)).isFile() ? setIn(path, await readUpTo(path, MOST_JSON_BYTES)) : undefined;
}
