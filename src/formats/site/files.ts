import * as v from 'valibot';
import { msg, verbatim } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { digest } from '../../rules/hash';
import type { BoardSet } from '../board-set';
import { conform, damaged, parseJson } from '../json';
import { describeSet, pageOfSet, titleOf } from './page';

/** A site's files, by their paths within it. */
export type SiteFiles = Readonly<Record<string, Uint8Array>>;

/** The file that shows a folder or a zip to be an export, and lists what the export put in it. */
export const INVENTORY = 'shadow-bounce-export.json';

/** The build writes it: the page as it is before any set or host changes it, and the paths of the other files. */
const TEMPLATE = 'template.json';
const PAGE = 'index.html';
const MANIFEST = 'manifest.webmanifest';
const SERVICE_WORKER = 'sw.js';

/** No part of a path starts with a dot, so none leads out of the site. */
const paths = v.array(
  v.pipe(
    v.string(),
    v.regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/, () => t('not a path in the site')),
  ),
);

/** The site of a set. `read` gives a file of the built game, or of a site that was exported from it. */
export async function buildSite(
  set: BoardSet,
  read: (path: string) => Promise<Uint8Array>,
): Promise<SiteFiles> {
  const readText = async (path: string): Promise<string> => new TextDecoder().decode(await read(path));
  const readJson = async <Value>(path: string, schema: v.GenericSchema<unknown, Value>): Promise<Value> =>
    parseFile(path, schema, await readText(path));
  const { page, files } = await readJson(TEMPLATE, v.object({ page: v.string(), files: paths }));
  const name = titleOf(set);
  const manifest = await readJson(MANIFEST, v.looseObject({}));
  const changed = {
    [PAGE]: pageOfSet(page, set),
    [MANIFEST]: JSON.stringify({ ...manifest, name, short_name: name, description: describeSet(set) }),
  };
  const written = {
    ...changed,
    [SERVICE_WORKER]: Object.entries(changed).reduce(withRevision, await readText(SERVICE_WORKER)),
  };
  const copied = [...files, TEMPLATE].filter((path) => !(path in written));
  const inventory = JSON.stringify({ files: [...copied, ...Object.keys(written)] }, null, 2);
  const texts = Object.entries({ ...written, [INVENTORY]: inventory });
  return Object.fromEntries([
    ...(await Promise.all(copied.map(async (path) => [path, await read(path)]))),
    ...texts.map(([path, text]) => [path, new TextEncoder().encode(text)]),
  ]);
}

/** The paths in an inventory. Throws a `Refusal` if it is damaged. */
export function readInventory(text: string): string[] {
  return parseFile(INVENTORY, v.object({ files: paths }), text).files;
}

function parseFile<Value>(path: string, schema: v.GenericSchema<unknown, Value>, text: string): Value {
  return conform(verbatim(path), schema, parseJson(verbatim(path), text));
}

/** A returning player's browser fetches a file for offline play again only if its revision has changed. */
function withRevision(worker: string, [path, text]: readonly [string, string]): string {
  const revision = new RegExp(`(?<="revision":")[^"]*(?=","url":"${path}")`);
  if (!revision.test(worker))
    throw damaged(verbatim(SERVICE_WORKER), msg('it does not list {path}.', { path }));
  return worker.replace(revision, digest(text));
}
