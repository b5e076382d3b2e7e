/** The cache in which the page keeps the file of each language that the player has used. */
export const LANGUAGE_CACHE = 'languages';

/** The folder of the language files, each named `TAG.HASH.json`. */
export const LANGUAGE_FOLDER = 'languages/';

/** Fetches this release's file of each language that was kept for an earlier one. Releases with no language files spoke English. */
export async function updateLanguages(files: readonly string[], isUpdate: boolean): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  const kept = await keptFiles(cache);
  const tags = kept.length === 0 && isUpdate ? ['en'] : kept.map(tagOf);
  await cache.addAll(files.filter((file) => tags.includes(tagOf(file)) && !kept.includes(file)));
}

/** Deletes this site's language files, but for these. */
export async function deleteOtherLanguageFiles(files: readonly string[]): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  for (const file of await keptFiles(cache)) if (!files.includes(file)) await cache.delete(file);
}

/** Other sites on the same host share the cache. */
async function keptFiles(cache: Cache): Promise<string[]> {
  const site = new URL('./', location.href).href;
  const urls = (await cache.keys()).map(({ url }) => url);
  return urls.filter((url) => url.startsWith(site + LANGUAGE_FOLDER)).map((url) => url.slice(site.length));
}

function tagOf(file: string): string {
  return file.slice(LANGUAGE_FOLDER.length, file.indexOf('.'));
}
