import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Refusal } from '../formats/refusal';
import { contentFor } from '../library/extension-rows';
import type { Content } from '../rules/shadow-bounce/content';
import type { CommandLineGame } from './cli-game';
import { GAMES } from './games';
import { shadowBounceWith } from './shadow-bounce/cli-game';

/** The `--extension` option. */
export interface ExtensionOption {
  readonly extension?: readonly string[];
}

/** Every game, with the extensions that these modules export as their defaults. It runs their code. */
export async function loadGames({
  extension: paths = [],
}: ExtensionOption): Promise<readonly CommandLineGame[]> {
  if (paths.length === 0) return GAMES;
  const extended = shadowBounceWith(contentOf(await Promise.all(paths.map(defaultExport))));
  return GAMES.map((game) => (game.format.name === extended.format.name ? extended : game));
}

async function defaultExport(path: string): Promise<unknown> {
  const module = await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error: Error) => {
    const reason = existsSync(path)
      ? `${error.message} To see where, run it with node.`
      : 'There is no such file.';
    throw new Refusal([`${path}: cannot load the extension. ${reason}`]);
  });
  if (module.default !== undefined) return module.default;
  throw new Refusal([`${path}: found no default export; expected an extension.`]);
}

function contentOf(extensions: readonly unknown[]): Content {
  try {
    return contentFor('extension', extensions);
  } catch (error) {
    throw error instanceof TypeError ? new Refusal([error.message]) : error;
  }
}
