import { Refusal } from '../formats/refusal';
import { readBoardFile } from './files';
import { findGame } from './games';
import { EXIT, printLines, printProblems } from './output';

/** The options of `check`. */
export interface CheckOptions {
  readonly game: string;
  readonly json?: boolean;
}

/** Reports on every file, carrying on past those that are refused. */
export async function check(paths: readonly string[], { game: name, json }: CheckOptions): Promise<void> {
  const game = findGame(name);
  for (const path of paths) {
    try {
      const { board, warnings } = await readBoardFile(game.format, path);
      await printLines([
        json ? JSON.stringify({ ...game.contents(board), warnings }) : `${path}: ${game.summarise(board)}`,
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      process.exitCode = EXIT.refused;
      printProblems('error', error.faults);
      if (json) await printLines([JSON.stringify({ errors: error.faults })]);
    }
  }
}
