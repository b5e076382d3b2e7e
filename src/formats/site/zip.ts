import { unzipSync, zipSync } from 'fflate';
import { INVENTORY, type SiteFiles } from './files';

/** A site as itch.io takes it: a zip with `index.html` at its root. */
export function zipSite(site: SiteFiles): Uint8Array {
  return zipSync(site);
}

/** Whether some bytes are the zip of an exported site. */
export function isZippedSite(bytes: Uint8Array): boolean {
  try {
    return INVENTORY in unzipSync(bytes, { filter: ({ name }) => name === INVENTORY });
  } catch {
    return false;
  }
}
