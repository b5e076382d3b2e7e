import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Writes `template.json`, from which `src/formats/site` makes the site of a set. A page cannot list its own folder. */
export function siteTemplate(folder: string): Plugin {
  return {
    name: 'site-template',
    writeBundle() {
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((path) => statSync(`${folder}/${path}`).isFile())
        .map((path) => path.replaceAll('\\', '/'))
        .sort();
      const page = readFileSync(`${folder}/index.html`, 'utf8');
      writeFileSync(`${folder}/template.json`, JSON.stringify({ page, files }));
    },
  };
}
