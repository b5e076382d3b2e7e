import { readReplayText, UnknownBoard } from '../../../formats/link';
import { Refusal } from '../../../formats/refusal';
import type { Replay } from '../../../formats/replay';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { gameNamed } from '../../../sim/registry';
import type { ResultLine } from '../../../sim/run';
import { verify } from '../../../sim/verify';
import { finish } from '../../../sim/work';
import type { PageGame } from '../../contracts/page-game';
import { fetchBoards } from '../../services/fetched';
import type { Uses } from '../../session/parts';
import { ChallengeScreen } from './challenge-screen';
import { linkFormat } from './link-format';
import './replays.css';
import { linkTo, ShareScreen } from './share-screen';

interface GameReplay {
  readonly game: PageGame;
  readonly replay: Replay;
}

/** Checks a replay from a file or a link by playing it, then offers to watch it or to play against it. */
export async function offerReplay(
  parts: Uses<'screens' | 'runs' | 'games' | 'notices' | 'tasks'>,
  text: string,
): Promise<void> {
  const { screens, runs } = parts;
  const { game, replay } = await readFetchingBoards(await parts.games.loadAll(), text);
  await fetchBoards(game.format, [replay.mode]);
  runs.pause();
  const run = await parts.tasks.run(t('Checking the score'), verify(game, replay));
  if (!run) return;
  if (game !== screens.game || screens.editor.value) runs.showTitle(game);
  screens.open(() => <ChallengeScreen {...parts} replay={replay} state={run.state} />);
}

/** Offers to watch, save or send the run in hand. */
export function offerOwnRun(parts: Uses<'screens' | 'runs' | 'notices' | 'tasks'>): void {
  const { screens } = parts;
  const run = screens.recording;
  if (!run) return;
  const replay = run.replay();
  screens.open(() => <ShareScreen {...parts} replay={replay} state={run.state} />);
}

/** Copies some lines about the run in hand, and its link if it can have one. Throws a `Refusal` if the browser will not. */
export async function copyResult(
  { screens, notices }: Uses<'screens' | 'notices'>,
  lines: readonly string[],
): Promise<void> {
  const link = screens.recording && linkTo(screens.game, screens.recording.replay());
  try {
    await navigator.clipboard.writeText([...lines, ...(link ? [link] : [])].join('\n'));
  } catch {
    throw new Refusal([msg('The browser keeps its clipboard closed. The link is under Replay and share.')]);
  }
  notices.note('link', link ? msg('Result copied, with its link') : msg('Result copied'), { seconds: 2 });
}

/** The `result` line of a replay or a link. Throws a `Refusal` unless playing it gives what it claims. */
export function verifyText(games: readonly PageGame[], text: string): ResultLine {
  const { game, replay } = read(games, text);
  return finish(verify(game, replay)).resultLine();
}

/** A link may name a board of any mode, but only one that does has to wait for them. */
async function readFetchingBoards(games: readonly PageGame[], text: string): Promise<GameReplay> {
  try {
    return read(games, text);
  } catch (error) {
    if (!(error instanceof UnknownBoard)) throw error;
    await Promise.all(games.map(({ format }) => fetchBoards(format)));
    return read(games, text);
  }
}

function read(games: readonly PageGame[], text: string): GameReplay {
  const replay = readReplayText(text, (name) => linkFormat(gameNamed(games, name)));
  return { game: gameNamed(games, replay.game), replay };
}
