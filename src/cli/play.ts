import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { Refusal } from '../formats/refusal';
import { readBoardFiles } from './files';
import { findGame } from './games';
import { printLines, printProblems } from './output';
import { serveSite } from './site';
import { loadOptionalTuning } from './tuning';

/** The options of `play`. */
export interface PlayOptions {
  readonly game: string;
  readonly tuning?: string;
  readonly port?: number;
  readonly open: boolean;
}

/** Browsers keep stored data by port, so the game asks for the same one each time. */
export const USUAL_PORT = 7420;

const ANY_FREE_PORT = 0;
const LOOPBACK = '127.0.0.1';

/** Serves the built game until the process is ended. */
export async function play(paths: readonly string[], options: PlayOptions): Promise<void> {
  const { format } = findGame(options.game);
  const tuning = await loadOptionalTuning(format, options.tuning);
  const files = await readBoardFiles(format, paths);
  const server = createServer(await serveSite(format, files, tuning));
  await (options.port === undefined
    ? listen(server, USUAL_PORT).catch(() => listen(server, ANY_FREE_PORT))
    : listen(server, options.port));
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await printLines([url]).catch((error: unknown) => {
    server.close();
    throw error;
  });
  process.stderr.write('Shadow Bounce is ready. Press Ctrl+C to stop.\n');
  if (options.open) await openBrowser(url);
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
