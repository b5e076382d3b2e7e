import { defineConfig } from 'vitest/config';

/** three.js is one large chunk by nature. The browser tests hold the real, gzipped budget. */
const LARGEST_CHUNK_KB = 900;

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  publicDir: false,
  build: isSsrBuild
    ? { outDir: 'dist/cli', target: 'node20' }
    : { outDir: 'dist/site', chunkSizeWarningLimit: LARGEST_CHUNK_KB },
  test: { include: ['tests/**/*.test.ts'], setupFiles: ['tests/setup.ts'], testTimeout: 60_000 },
}));
