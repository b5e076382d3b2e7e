import { basename, resolve } from 'node:path';
import { LONGEST_CREDIT, tidyCredit } from '../formats/board-set';
import { buildSite } from '../formats/site/files';
import { folderChanges, zipChanges } from './export-targets';
import { readBoardFiles } from './files';
import { findGame } from './games';
import { printLines, UsageError } from './output';
import { replaceFiles } from './replace-files';
import { gatherSet } from './sets';
import { readSiteFile } from './site';
import { loadOptionalTuning } from './tuning';

/** The options of `export`. */
export interface ExportOptions {
  readonly out: string;
  readonly game: string;
  readonly title?: string;
  readonly author?: string;
  readonly mode?: string;
  readonly tuning?: string;
  readonly zip?: boolean;
}

/** Writes a site that opens on some boards, and prints the path of its folder, its zip or both. */
export async function exportSite(paths: readonly string[], options: ExportOptions): Promise<void> {
  const { format } = findGame(options.game, options.mode);
  const { folder, zip } = targetsOf(options);
  const title = creditOption('--title', options.title);
  const author = creditOption('--author', options.author);
  const shared = await loadOptionalTuning(format, options.tuning);
  const files = await readBoardFiles(format, paths);
  const stated = { title, author, mode: options.mode ?? shared?.mode, tuning: shared?.tuning };
  const site = await buildSite(gatherSet(format, files, stated), readSiteFile);
  replaceFiles(
    new Map([...(folder ? folderChanges(folder, site) : []), ...(zip ? zipChanges(zip, site) : [])]),
  );
  await printLines([folder, zip].filter((path) => path !== undefined));
}

/** An `--out` that is named as a zip is only that. Otherwise `--zip` puts one beside the folder. */
function targetsOf({ out, zip }: ExportOptions): { folder?: string; zip?: string } {
  if (out.trim() === '') throw new UsageError('--out is blank; expected a folder, or a name ending in .zip.');
  if (/\.zip$/i.test(out)) return { zip: out };
  const named = /^\.*$/.test(basename(out)) ? resolve(out) : out.replace(/[\\/]+$/, '');
  return { folder: out, zip: zip ? `${named}.zip` : undefined };
}

function creditOption(option: string, text?: string): string | undefined {
  if ([...(text ?? '')].length > LONGEST_CREDIT)
    throw new UsageError(`${option} is over the limit of ${LONGEST_CREDIT} characters.`);
  return tidyCredit(text);
}
