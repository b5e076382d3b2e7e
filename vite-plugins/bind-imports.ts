import type { Plugin } from 'vite';

/** Once its types are stripped, a module has each import on one line. */
const IMPORT = /^import (?:\{(.+)\}|(\w+)) from (".+");$/gm;

/**
 * Vitest turns each use of an imported name into a call of a getter, which slows the simulation several times over.
 * This reads each name once, as the module loads. That is safe, because `src` has no import cycle and no exported `let`.
 */
export function bindImports(): Plugin {
  return {
    name: 'bind-imports',
    apply: (_, { mode }) => mode === 'test',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/(rules|physics|sim)\// },
      // No line moves, so the source map stays true.
      handler: (code) => ({ code: code.replace(IMPORT, bound), map: null }),
    },
  };
}

function bound(_: string, names: string | undefined, whole: string, path: string, offset: number): string {
  const module = `imported${offset}`;
  const pattern = names?.replaceAll(' as ', ': ') ?? `default: ${whole}`;
  return `import * as ${module} from ${path}; const {${pattern}} = ${module};`;
}
