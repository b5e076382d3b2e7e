import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium } from '../tests/browser/find-browser.js';
import { type Finding, speedFinding } from './measure';

/** `batch` is the frames between waits for the GPU. The first case also warms the compiler for the rest. */
const CASES = [
  { measure: "Script time a frame, 165 pegs, a page's first frames", area: 1, batch: 20, target: 3 },
  { measure: 'The same, once warm', area: 1, batch: 20, target: 3 },
  { measure: 'The same, with cold caches', area: 1, batch: 1, target: 3 },
  { measure: 'Script time a frame, 1,650 pegs', area: 10, batch: 20, target: 10 },
  { measure: 'The same, with cold caches', area: 10, batch: 1, target: 10 },
];
/** An isolated page has a finer clock. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Script time a frame, measured in Chromium on a production build of the benchmark page. */
export async function frameFindings(): Promise<Finding[]> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('The frame benchmark needs Chromium or Chrome. Install one, or set CHROME_PATH.');
  const options = {
    configFile: false,
    root: 'bench',
    logLevel: 'error',
    build: { outDir: '../node_modules/.bench/page', emptyOutDir: true },
  } as const;
  await build(options);
  const server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0, headers: ISOLATION } });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    const findings: Finding[] = [];
    for (const { measure, area, batch, target } of CASES) {
      const { ours, plain } = await page.evaluate<Record<'ours' | 'plain', number>>(
        `measureFrames(${area}, ${batch})`,
      );
      findings.push(speedFinding(measure, ours, plain, 'ms', target));
    }
    return findings;
  } finally {
    await browser.close();
    await server.close();
  }
}
