import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { toColumns } from './columns.ts';

const COLUMNS = fileURLToPath(new URL('./columns.ts', import.meta.url));

/** Builds each peg board column by column. With like values side by side, it gzips to a tenth less. */
export function boardColumns(): Plugin {
  return {
    name: 'board-columns',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\/boards\/.*\.csv\?raw$/ },
      handler(id) {
        const columns = JSON.stringify(toColumns(readFileSync(id.replace('?raw', ''), 'utf8')));
        const code = `import { fromColumns } from ${JSON.stringify(COLUMNS)}; export default /* @__PURE__ */ fromColumns(${columns});`;
        return { code, moduleType: 'js' };
      },
    },
  };
}
