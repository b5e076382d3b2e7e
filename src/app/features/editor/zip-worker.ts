import type { SiteFiles } from '../../../formats/site/files';
import { zipSite } from '../../../formats/site/zip';

addEventListener('message', ({ data }: MessageEvent<SiteFiles>) => postMessage(zipSite(data)));
