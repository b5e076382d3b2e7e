import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const RAW = '?raw';
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** Spaces beside `+` and `-` stay where both sides have one, or `a - -b` would become a decrement. */
const NEEDLESS_SPACE = / ?([(){}[\],;=*/<>?:!&|]) ?|(?<![+-]) (?=[+-])|(?<=[+-]) (?![+-])/g;

/** A shader without its comments and spacing. A directive keeps its own line, and its spaces, which have meaning. */
export function minified(shader: string): string {
  return shader
    .replace(COMMENT, ' ')
    .split(/^[ \t]*(#(?:.*\\\n)*.*)/m)
    .map((part) =>
      (part.startsWith('#') ? part : part.replace(/\s+/g, ' ').replace(NEEDLESS_SPACE, '$1')).trim(),
    )
    .filter(Boolean)
    .join('\n');
}

/** Minifies each shader that is imported as text. */
export function minifyGlsl(): Plugin {
  return {
    name: 'minify-glsl',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\.glsl\?raw$/ },
      handler: (id) =>
        `export default ${JSON.stringify(`${minified(readFileSync(id.slice(0, -RAW.length), 'utf8'))}\n`)};`,
    },
  };
}
