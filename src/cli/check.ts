import { locate } from '../formats/refusal';
import { readBoardFile, reportOnEach } from './files';
import { findGame } from './games';
import { printLines } from './output';

/** The options of `check`. */
export interface CheckOptions {
  readonly game: string;
  readonly json?: boolean;
}

/** Reports on every file, carrying on past those that are refused. */
export async function check(paths: readonly string[], { game: name, json }: CheckOptions): Promise<void> {
  const game = findGame(name);
  await reportOnEach(paths, json, async (path) => {
    const { board, warnings } = await readBoardFile(game.format, path);
    if (json) await printLines([JSON.stringify({ ...game.contents(board, path), warnings })]);
    else await printLines([locate(path, { message: game.summarise(board) })]);
  });
}
