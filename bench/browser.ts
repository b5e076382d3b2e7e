import { type Browser, chromium, type Page } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import { findChromium } from '../tests/browser/find-browser.js';
import { compileEagerly } from '../vite-plugins/compile-eagerly';

/** An isolated page has a finer clock. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** The benchmarks' own page. Its scripts are compiled when the site's are, or a first call would cost more here than in play. */
export const BENCH_PAGE: InlineConfig = {
  configFile: false,
  root: 'bench',
  plugins: [compileEagerly()],
  build: { outDir: '../node_modules/.bench/page', emptyOutDir: true },
};

/** How many times the processor is slowed, to stand for a slow phone. */
export const CPU_SLOWDOWN = 4;

/** Slows a page's processor. */
export async function slowDown(page: Page): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/** Builds a site for production, and serves it to Chromium for as long as a measurement takes. `CHROME_FLAGS` can give it a GPU. */
export async function inChromium<Result>(
  site: InlineConfig,
  measure: (browser: Browser, address: string) => Promise<Result>,
): Promise<Result> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('This benchmark needs Chromium or Chrome. Install one, or set CHROME_PATH.');
  const options: InlineConfig = { ...site, logLevel: 'error' };
  await build(options);
  const server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0, headers: ISOLATION } });
  const browser = await chromium.launch({ executablePath, args: process.env.CHROME_FLAGS?.split(' ') ?? [] });
  try {
    return await measure(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await browser.close();
    await server.close();
  }
}
