import { locate } from '../formats/refusal';
import { type ExtensionOption, loadGames } from './extensions';
import { readBoardFile, reportOnEach } from './files';
import { findGame } from './games';
import { printLines } from './output';

/** The options of `check`. */
export interface CheckOptions extends ExtensionOption {
  readonly game: string;
  readonly json?: boolean;
}

/** Reports on every file, carrying on past those that are refused. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  const { json } = options;
  const game = findGame(options.game, undefined, await loadGames(options));
  await reportOnEach(paths, json, async (path) => {
    const { board, warnings } = await readBoardFile(game.format, path);
    if (json) await printLines([JSON.stringify({ ...game.contents(board, path), warnings })]);
    else await printLines([locate(path, { message: game.summarise(board) })]);
  });
}
