import { defineConfig } from 'vite';

const ENTRIES = ['index', 'rules', 'testing'];

/** The library: an entry for each of the package's exports. Its dependencies stay outside, for the user's bundler. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/library',
    target: 'es2023',
    rolldownOptions: { input: ENTRIES.map((entry) => `src/library/${entry}.ts`) },
  },
});
