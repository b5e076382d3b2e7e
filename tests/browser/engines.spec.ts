import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { findFirefox } from './find-browser.js';
import { expect, test } from './fixtures';

/** What Node makes of the golden replays, as the unit tests confirm. */
const RESULTS = JSON.parse(readFileSync('tests/stored/replay-results.json', 'utf8'));

async function expectSameResults(page, site) {
  await page.goto(`${site}?debug`);
  await page.waitForFunction('window.shadowBounce');
  for (const [name, result] of Object.entries(RESULTS)) {
    const text = readFileSync(`tests/stored/replays/${name}`, 'utf8');
    expect(await page.evaluate((replay) => window.shadowBounce.verify(replay), text), name).toEqual({
      type: 'result',
      ...result,
    });
  }
}

test('the golden replays give the same hashes in Chromium', ({ page, site }) =>
  expectSameResults(page, site));

test('the golden replays give the same hashes in Firefox', async ({ site }) => {
  const executablePath = findFirefox();
  test.skip(
    !executablePath && process.env.CI !== 'true',
    'Firefox is not installed, and FIREFOX_PATH is not set.',
  );
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    await expectSameResults(await browser.newPage(), site);
  } finally {
    await browser.close();
  }
});
