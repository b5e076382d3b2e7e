import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import finalHandler from 'finalhandler';
import serveStatic from 'serve-static';
import type { GameFormat } from '../formats/game-format';
import { Refusal } from '../formats/refusal';
import { pageOfSet } from '../formats/site/page';
import type { SharedTuning } from '../formats/tuning';
import type { LoadedBoard } from './files';
import { DEFAULT_GAME } from './games';
import { firstSet, gatherSet } from './sets';

const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
const PAGE_URL = /^\/(index\.html)?(\?|$)/;
const STATUS = { ok: 200, unavailable: 503 } as const;

/** Answers requests from the built site as it stands at the time, so that it can be rebuilt meanwhile. */
export async function serveSite(
  format: GameFormat,
  files: readonly LoadedBoard[],
  tuning?: SharedTuning,
): Promise<RequestListener> {
  await readPage();
  const prepare = pagePreparer(format, files, tuning);
  const serveFile = serveStatic(SITE_FOLDER, { redirect: false });
  return async (request, response) => {
    // Any other `env` would put a stack trace in the reply.
    const replyWithError = finalHandler(request, response, { env: 'production' });
    try {
      if (PAGE_URL.test(request.url ?? '')) await servePage(response, prepare);
      else serveFile(request, response, replyWithError);
    } catch (error) {
      replyWithError(error instanceof Refusal ? { status: STATUS.unavailable } : error);
    }
  };
}

async function servePage(response: ServerResponse, prepare: (page: string) => string): Promise<void> {
  const page = await readPage();
  response.writeHead(STATUS.ok, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
  response.end(prepare(page));
}

async function readPage(): Promise<string> {
  return (await readSiteFile('index.html')).toString();
}

/** A file of the built site. */
export function readSiteFile(path: string): Promise<Buffer> {
  return readFile(join(SITE_FOLDER, path)).catch(() => {
    throw new Refusal(['the game has not been built; run "npm run build" first.']);
  });
}

/** A set is served as `export` would write it. Loose boards are played at once, in the game's own page. */
function pagePreparer(
  format: GameFormat,
  files: readonly LoadedBoard[],
  shared?: SharedTuning,
): (page: string) => string {
  if (firstSet(files)) {
    const set = gatherSet(format, files, { mode: shared?.mode, tuning: shared?.tuning });
    return (page) => pageOfSet(page, set);
  }
  const tags = launchTags(format.name, files, shared);
  return (page) => page.replace('</head>', () => `${tags}</head>`);
}

/** The tags that tell the page which game, boards and tuning to play. */
function launchTags(game: string, files: readonly LoadedBoard[], shared?: SharedTuning): string {
  const tags = files.map(({ path, bytes }) => {
    const name = encodeURIComponent(basename(path));
    const content = Buffer.from(bytes).toString('base64');
    return `<meta name="board" data-file="${name}" content="${content}">`;
  });
  const setup = shared && encodeURIComponent(JSON.stringify({ mode: shared.mode, tuning: shared.tuning }));
  if (setup) tags.push(`<meta name="tuning" content="${setup}">`);
  if (game !== DEFAULT_GAME || tags.length > 0) tags.push(`<meta name="game" content="${game}">`);
  return tags.join('');
}
