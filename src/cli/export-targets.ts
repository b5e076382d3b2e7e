import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, refuse } from '../formats/refusal';
import { INVENTORY, readInventory, type SiteFiles } from '../formats/site/files';
import { isZippedSite, zipSite } from '../formats/site/zip';
import { verbatim } from '../i18n/translatable';
import { fileRefusal } from './files';
import type { FileChanges } from './replace-files';

/** What puts a site in a folder that is new, empty or an earlier export. Files that a user added there stay. */
export function folderChanges(folder: string, site: SiteFiles): FileChanges {
  const earlier = examine(folder, () => earlierFiles(folder));
  const changes = new Map<string, Uint8Array | null>();
  for (const name of new Set([...Object.keys(site), ...earlier])) {
    const path = join(folder, name);
    const found = examine(path, () => entryAt(path));
    const isOurs = earlier.includes(name) && found?.isFile();
    if (!found || isOurs) changes.set(path, site[name] ?? null);
    else if (site[name])
      throw refusalOf(path, 'the site needs this name, and export did not make what has it.');
  }
  return changes;
}

/** What puts a site in a zip that is new or an earlier export. */
export function zipChanges(path: string, site: SiteFiles): FileChanges {
  const found = examine(path, () => entryAt(path));
  if (found && !(found.isFile() && isZippedSite(examine(path, () => readFileSync(path)))))
    throw refusalOf(path, 'this is not a zip that export made, so it is left alone.');
  return new Map([[path, zipSite(site)]]);
}

function earlierFiles(folder: string): string[] {
  if (!entryAt(folder)) return [];
  if (!statSync(folder).isDirectory()) throw refusalOf(folder, 'this is a file; expected a folder.');
  const names = readdirSync(folder);
  if (names.length === 0) return [];
  if (!names.includes(INVENTORY))
    throw refusalOf(folder, 'this folder holds files, and export did not make it, so it is left alone.');
  return [...readInventory(readFileSync(join(folder, INVENTORY), 'utf8')), INVENTORY];
}

function entryAt(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

/** Looks at a path, and puts a failure of the system's into words. */
function examine<Found>(path: string, look: () => Found): Found {
  try {
    return look();
  } catch (error) {
    throw error instanceof Refusal ? error : fileRefusal(path, error);
  }
}

function refusalOf(path: string, fault: string): Refusal {
  return refuse(path, [{ message: verbatim(`${fault} Move it, or choose another --out.`) }]);
}
