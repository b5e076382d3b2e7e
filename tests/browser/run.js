// Runs the browser tests if there is a browser. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './find-browser.js';

const ADVICE =
  'Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its executable.';

function run() {
  if (findChromium()) {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    const words = [playwright, 'test', '--config', import.meta.dirname, ...process.argv.slice(2)];
    return spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1;
  }
  if (process.env.CI === 'true') throw new Error('No browser was found, and CI must run the browser tests.');
  console.warn(`SKIPPED the browser tests, because no browser was found.\n${ADVICE}`);
  return 0;
}

try {
  process.exitCode = run();
} catch (error) {
  console.error(`${error.message}\n${ADVICE}`);
  process.exitCode = 1;
}
