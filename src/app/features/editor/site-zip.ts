import type { BoardSet } from '../../../formats/board-set';
import { Refusal } from '../../../formats/refusal';
import { buildSite, type SiteFiles } from '../../../formats/site/files';
import { msg } from '../../../i18n/translatable';

const NO_FILES = msg(
  'The zip holds a copy of the game, and some of its files are not kept for offline play. Check the connection, and try again. Or use Save file, and give that file to the export command.',
);

/** The zip of a set's site, made from the files of the site that this page came from. */
export async function zipOfSite(set: BoardSet): Promise<Uint8Array<ArrayBuffer>> {
  return zipInWorker(await buildSite(set, fetchFile));
}

async function fetchFile(path: string): Promise<Uint8Array> {
  try {
    const response = await fetch(path, { cache: 'no-cache' });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // It is reported as a missing file is.
  }
  throw new Refusal([msg('{file} could not be fetched.', { file: path }), NO_FILES]);
}

/** Compressing would be a long task, and the code for it would join the part of fflate that comes with the page. */
function zipInWorker(files: SiteFiles): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new Worker(new URL('./zip-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', () => reject(new Refusal([NO_FILES])));
    worker.postMessage(files);
  }).finally(() => worker.terminate());
}
