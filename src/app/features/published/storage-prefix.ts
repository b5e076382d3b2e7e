import type { BoardSet } from '../../../formats/board-set';
import { digest } from '../../../rules/hash';

/** itch.io serves each upload of a game from a new folder, such as `/html/1234567/`. */
const UPLOAD_FOLDER = /^\/html\/[\d-]+\//;

/** What opens an exported site's storage keys. The boards play no part, so players keep their saves when one is mended. */
export function storagePrefix({ game, title, author }: BoardSet, pathname: string): string {
  const folder = pathname.replace(/[^/]*$/, '').replace(UPLOAD_FOLDER, '/html/');
  return `shadow-bounce:${digest(JSON.stringify([game, title, author, folder]))}/`;
}
