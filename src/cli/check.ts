import type { BoardSet } from '../formats/board-set';
import { describeSet } from '../formats/site/page';
import { t } from '../i18n/translate';
import type { CommandLineGame } from './cli-game';
import { type ExtensionOption, loadGames } from './extensions';
import { readBoardsIn, reportOnEach } from './files';
import { findGame } from './games';
import { lineAbout, printLines } from './output';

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
    const [file] = await readBoardsIn(game.format, path);
    if (!file) return;
    const { board, set, warnings } = file;
    const contents = set ? setContents(game, set) : game.contents(board, path);
    const summary = set ? summariseSet(game, set) : [game.summarise(board)];
    if (json)
      await printLines([JSON.stringify({ ...contents, warnings: warnings.map((warning) => t(warning)) })]);
    else await printLines(summary.map((message) => lineAbout(path, message)));
  });
}

function setContents(game: CommandLineGame, set: BoardSet): object {
  const boards = set.boards.map((board) => ({
    name: board.name,
    ...game.contents(board, `${board.name}.csv`),
  }));
  return { ...set, boards };
}

function summariseSet(game: CommandLineGame, set: BoardSet): string[] {
  return [
    `${describeSet(set)}: a set for ${set.game}, in ${set.mode}${set.tuning ? ', with a tuning' : ''}`,
    ...set.boards.map((board, index) => `${index + 1}. ${board.name}: ${game.summarise(board)}`),
  ];
}
