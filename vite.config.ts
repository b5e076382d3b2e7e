import { appendFileSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { testProjects } from './tests/projects.ts';
import { bindImports } from './vite-plugins/bind-imports.ts';
import { boardColumns } from './vite-plugins/board-columns.ts';
import { compileEagerly } from './vite-plugins/compile-eagerly.ts';
import { languages } from './vite-plugins/languages.ts';
import { minifyGlsl } from './vite-plugins/minify-glsl.ts';
import { siteTemplate } from './vite-plugins/site-template.ts';
import { threeParts } from './vite-plugins/three-parts.ts';

const SITE = 'dist/site';
/** Chrome is limited by `text` in `background`, Firefox by `:has()`, and Safari by lookbehind in patterns. */
const BROWSERS = ['chrome120', 'edge120', 'firefox121', 'safari16.4', 'ios16.4'];
const NIGHT = '#0c0820';
const LICENCES = 'licences.md';
const FONT_LICENCE = 'res/fonts/OFL.txt';
/** three.js is one large chunk by nature. The browser tests hold the real, gzipped budget. */
const LARGEST_CHUNK_KB = 900;

/** Vite lists the licences of bundled code, but not of a font that a style sheet names. */
function fontLicence(): Plugin {
  return {
    name: 'font-licence',
    writeBundle() {
      appendFileSync(
        `${SITE}/${LICENCES}`,
        `\n## Cinzel and Spectral (OFL-1.1)\n\n${readFileSync(FONT_LICENCE, 'utf8')}`,
      );
    },
  };
}

/** matter-js is one bundle, with a renderer, a runner and much else. The page takes only the parts that we use. */
function matterParts(): Plugin {
  const id = '\0matter-parts';
  const parts = {
    Body: 'body',
    Bounds: 'geometry',
    Composite: 'body',
    Constraint: 'constraint',
    Engine: 'core',
    Events: 'core',
  };
  const imports = Object.entries(parts).map(
    ([name, folder]) => `import ${name} from 'matter-js/src/${folder}/${name}.js';`,
  );
  return {
    name: 'matter-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source) => (source === 'matter-js' ? id : null),
    load: (wanted) =>
      wanted === id ? `${imports.join('')} export default { ${Object.keys(parts)} };` : null,
  };
}

/** The manifest and the service worker. */
function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Shadow Bounce',
      short_name: 'Shadow Bounce',
      theme_color: NIGHT,
      background_color: NIGHT,
      display: 'standalone',
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
      })),
    },
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'src/service-worker',
    filename: 'sw.ts',
    injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}', 'languages/*'], rollupFormat: 'iife' },
  });
}

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  publicDir: isSsrBuild ? false : 'res/public',
  plugins: isSsrBuild
    ? []
    : [
        languages(),
        matterParts(),
        threeParts(),
        boardColumns(),
        minifyGlsl(),
        compileEagerly(),
        bindImports(),
        fontLicence(),
        siteTemplate(SITE),
        offline(),
      ],
  worker: { plugins: () => [languages(), matterParts()] },
  build: isSsrBuild
    ? { outDir: 'dist/cli', target: 'node20' }
    : {
        outDir: SITE,
        target: BROWSERS,
        modulePreload: { polyfill: false },
        // Only the title's backdrop is needed before play.
        assetsInlineLimit: (path) => (/res\/(backdrops|scenes)\//.test(path) ? false : undefined),
        chunkSizeWarningLimit: LARGEST_CHUNK_KB,
        license: { fileName: LICENCES },
      },
  test: {
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    // The simulation makes many short-lived vectors. A larger young generation is collected less often.
    execArgv: ['--min-semi-space-size=16', '--max-semi-space-size=32'],
    projects: testProjects(),
  },
}));
