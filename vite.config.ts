import { appendFileSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const SITE = 'dist/site';
const LICENCES = 'licences.md';
/** three.js is one large chunk by nature. The browser tests hold the real, gzipped budget. */
const LARGEST_CHUNK_KB = 900;

/** Vite lists the licences of bundled code, but not of a font that a style sheet names. */
function fontLicence(): Plugin {
  return {
    name: 'font-licence',
    writeBundle() {
      const text = readFileSync('node_modules/@fontsource/cinzel/LICENSE', 'utf8');
      appendFileSync(`${SITE}/${LICENCES}`, `\n## Cinzel (OFL-1.1)\n\n${text}`);
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  publicDir: false,
  plugins: isSsrBuild ? [] : [fontLicence()],
  build: isSsrBuild
    ? { outDir: 'dist/cli', target: 'node20' }
    : { outDir: SITE, chunkSizeWarningLimit: LARGEST_CHUNK_KB, license: { fileName: LICENCES } },
  test: { include: ['tests/**/*.test.ts'], setupFiles: ['tests/setup.ts'], testTimeout: 60_000 },
}));
