import type { Browser, Page } from '@playwright/test';
import { CPU_SLOWDOWN, inChromium, slowDown } from './browser';
import { finishUploads, type Smoothness, stubDrawing, watchSmoothness } from './first-shot-page';
import type { Finding } from './measure';

const GAMES = { 'shadow-bounce': 'Classic', breakout: 'Breakout', invaders: 'Invaders' };
const VIEWPORT = { width: 640, height: 400 };
/** The player looks at the board for this long before the first click. */
const LOOKING_MILLISECONDS = 3000;
const PLAY_MILLISECONDS = 20_000;
/** How long a click is held, and the wait until the next. */
const CLICK_MILLISECONDS = { held: 80, apart: 420 };
/** Where the clicks fall in turn, as shares of the field's width. */
const CLICKS_ACROSS = [0.4, 0.55, 0.7, 0.6, 0.45, 0.3];
const LATE_SHARE_ALLOWED = 0.005;

/** How smoothly each game plays from its first click on a slow processor, against the same with no sound. */
export function firstShotFindings(): Promise<Finding[]> {
  return inChromium({}, async (browser, address) => {
    const findings: Finding[] = [];
    for (const [game, title] of Object.entries(GAMES)) {
      const link = `${address}?game=${game}&seed=1`;
      const [heard, silent] = [await measure(browser, link, true), await measure(browser, link, false)];
      findings.push(longTaskFinding(title, heard, silent), lateFrameFinding(title, heard, silent));
    }
    return findings;
  });
}

async function measure(browser: Browser, link: string, hasSound: boolean): Promise<Smoothness> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  if (!hasSound) await page.addInitScript('delete window.AudioContext');
  await page.addInitScript(stubDrawing);
  await slowDown(page);
  await page.goto(link);
  const canvas = page.locator('.field canvas[width]');
  await canvas.waitFor();
  await page.waitForTimeout(LOOKING_MILLISECONDS);
  await canvas.evaluate(finishUploads);
  const [smoothness] = await Promise.all([page.evaluate(watchSmoothness, PLAY_MILLISECONDS), play(page)]);
  await page.close();
  if (smoothness.notes > 0 !== hasSound)
    throw new Error(`${link} played ${smoothness.notes} notes with sound ${hasSound ? 'on' : 'off'}.`);
  return smoothness;
}

async function play(page: Page): Promise<void> {
  const field = await page.locator('.field canvas').boundingBox();
  if (!field) throw new Error('The page shows no field.');
  const end = performance.now() + PLAY_MILLISECONDS;
  for (let click = 0; performance.now() < end; click += 1) {
    const across = CLICKS_ACROSS[click % CLICKS_ACROSS.length] ?? 0;
    await page.mouse.click(field.x + field.width * across, field.y + field.height / 2, {
      delay: CLICK_MILLISECONDS.held,
    });
    await page.waitForTimeout(CLICK_MILLISECONDS.apart);
  }
}

function longTaskFinding(title: string, heard: Smoothness, silent: Smoothness): Finding {
  const shown = ({ longTasks }: Smoothness): string =>
    longTasks.length === 0 ? 'none' : `${longTasks.map(Math.round).join(', ')} ms`;
  return {
    measure: `${title}, tasks over 50 ms after the first click, CPU slowed ${CPU_SLOWDOWN} times`,
    ours: shown(heard),
    baseline: `${shown(silent)} with no sound`,
    result: String(heard.longTasks.length),
    target: 'none',
    isMet: heard.longTasks.length === 0,
  };
}

function lateFrameFinding(title: string, heard: Smoothness, silent: Smoothness): Finding {
  const shown = ({ lateFrames, frames }: Smoothness): string => `${lateFrames} of ${frames}`;
  const share = heard.lateFrames / heard.frames;
  return {
    measure: `${title}, late frames in ${PLAY_MILLISECONDS / 1000} s of that play`,
    ours: shown(heard),
    baseline: `${shown(silent)} with no sound`,
    result: `${(share * 100).toFixed(2)}%`,
    target: `under ${LATE_SHARE_ALLOWED * 100}%, or no more than with no sound`,
    isMet: share < LATE_SHARE_ALLOWED || heard.lateFrames <= silent.lateFrames,
  };
}
