import { describeBoards } from '../formats/board-identity';
import { checkJsonSize, MOST_JSON_BYTES } from '../formats/json';
import { readReplayText } from '../formats/link';
import { isLink, LINK_MARK } from '../formats/link-text';
import { REPLAY_SUBJECT } from '../formats/replay';
import { decodeText } from '../formats/text';
import { gameNamed } from '../sim/registry';
import { verify as playAgain } from '../sim/verify';
import { finish } from '../sim/work';
import { type ExtensionOption, loadGames } from './extensions';
import { readUpTo } from './files';
import { printLines } from './output';
import { ProgressReporter } from './progress';
import { describeResult } from './result';

/** Plays a replay file or a link again, and prints its result if that is the one recorded. */
export async function verify(
  source: string,
  options: ExtensionOption & { readonly json?: boolean },
): Promise<void> {
  const games = await loadGames(options);
  const text = isLink(source, LINK_MARK) ? source : await readText(source);
  const replay = readReplayText(text, (name) => gameNamed(games, name).format);
  const game = gameNamed(games, replay.game);
  const progress = new ProgressReporter();
  try {
    const run = finish(playAgain(game, replay), (share) =>
      progress.report(() => `${Math.floor(share * 100)}%`),
    );
    progress.clear();
    const boards = describeBoards(game.format, replay);
    const conditions = game.describeConditions?.(run.state) ?? [];
    const { mode, seed } = replay;
    const setting = [`${replay.game} ${mode}`, `seed ${seed}`, `on ${boards}`, ...conditions].join(', ');
    await printLines([
      options.json
        ? JSON.stringify(run.resultLine())
        : `Confirmed: ${describeResult(run.result())} (${setting})`,
    ]);
  } finally {
    progress.clear();
  }
}

async function readText(path: string): Promise<string> {
  const bytes = await readUpTo(path, MOST_JSON_BYTES);
  checkJsonSize(REPLAY_SUBJECT, bytes.length);
  return decodeText(bytes);
}
