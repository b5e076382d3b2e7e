import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { Refusal } from '../formats/refusal';
import { type BoardFile, readBoardFiles } from './files';
import { DEFAULT_GAME, findGame } from './games';
import { printLines, printProblems } from './output';

/** The options of `play`. */
export interface PlayOptions {
  readonly game: string;
  readonly port?: number;
  readonly open: boolean;
}

/** Browsers keep stored data by port, so the game asks for the same one each time. */
export const USUAL_PORT = 7420;

const ANY_FREE_PORT = 0;
const LOOPBACK = '127.0.0.1';
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

/** Serves the built game until the process is ended. */
export async function play(paths: readonly string[], options: PlayOptions): Promise<void> {
  const files = await readBoardFiles(findGame(options.game).format, paths);
  const server = createServer(serveSite(await readPage(options.game, files)));
  await (options.port === undefined
    ? listen(server, USUAL_PORT).catch(() => listen(server, ANY_FREE_PORT))
    : listen(server, options.port));
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await printLines([url]);
  process.stderr.write('Shadow Bounce is ready. Press Ctrl+C to stop.\n');
  if (options.open) await openBrowser(url);
}

/** The site's page, with the game and the boards to play written into it. */
async function readPage(game: string, files: readonly BoardFile[]): Promise<string> {
  const page = await readFile(join(SITE_FOLDER, 'index.html'), 'utf8').catch(() => {
    throw new Refusal(['the game has not been built; run "npm run build" first.']);
  });
  const tags = files.map(({ path, bytes }) => {
    const name = encodeURIComponent(basename(path));
    const content = Buffer.from(bytes).toString('base64');
    return `<meta name="board" data-file="${name}" content="${content}">`;
  });
  if (game !== DEFAULT_GAME || files.length > 0) tags.push(`<meta name="game" content="${game}">`);
  return page.replace('</head>', () => `${tags.join('')}</head>`);
}

function serveSite(page: string): RequestListener {
  const serveFile = sirv(SITE_FOLDER, { etag: true });
  return (request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
      response.end(page);
    } else {
      serveFile(request, response);
    }
  };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new Refusal([`cannot serve on port ${port}: ${reason}. Choose another with --port.`]);
  }
}

async function openBrowser(url: string): Promise<void> {
  const warn = (): void => printProblems('warning', [`could not open a browser; go to ${url} yourself.`]);
  try {
    (await open(url)).on('error', warn);
  } catch {
    warn();
  }
}
