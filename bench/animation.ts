import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { easeInOut } from '../src/app/effects/easing';
import { adventureBoards } from '../src/formats/shadow-bounce/adventure-boards';
import { FIELD, TICKS_PER_SECOND } from '../src/rules/field';
import { between, type Vector } from '../src/rules/vector';
import { standardSetup } from '../src/sim/playable';
import { Run } from '../src/sim/run';
import { Forecaster } from '../src/sim/shadow-bounce/forecast';
import { pegGame } from '../src/sim/shadow-bounce/playable';
import { installManualFrames } from '../tests/browser/manual-frames.js';
import { inChromium } from './browser';

// Films one shot on Adventure's first board, for the README.

const OUTPUT = 'docs/play.webp';
const MOST_BYTES = 2_000_000;
/** WebP qualities, tried in turn until the file is small enough. */
const QUALITIES = [83, 80, 70, 60];
const WIDTH = 640;
const FRAMES_PER_SECOND = 20;
const VIEWPORT = { width: 1280, height: 720 };
const SEED = 1;
/** The board sweeps in unfilmed. The pointer then moves to its aim, rests there, and fires. */
const SECONDS = { entrance: 2, turning: 0.5, resting: 0.5, flight: 2.8 };
/** The pointer keeps to this share of the field's height, and comes this many pixels to its aim. */
const POINTER = { down: 0.45, travel: 90 };
/** In choosing the shot, a lit lantern counts as this many pegs. */
const LANTERN_WORTH = 10;

interface Box extends Vector {
  readonly width: number;
  readonly height: number;
}

/** The pixel to click for the shot that strikes a lantern first, and then lights and takes the most while filmed. */
function bestClick(field: Box): Vector {
  const setup = standardSetup(pegGame, SEED, adventureBoards().slice(0, 1), 'adventure');
  const run = new Run(pegGame.rules, pegGame.rules.start(setup).state);
  const forecaster = new Forecaster();
  const worthOf = ({ x, y }: Vector): number => {
    const aim = {
      x: ((x - field.x) / field.width) * FIELD.width,
      y: ((y - field.y) / field.height) * FIELD.height,
    };
    if (!forecaster.guide(run, aim).light) return 0;
    const future = forecaster.fire(run, aim);
    const events = Array.from({ length: SECONDS.flight * TICKS_PER_SECOND }, () => future.tick()).flat();
    const pegs = events.filter(({ type }) => type === 'peg-destroyed').length;
    return pegs + LANTERN_WORTH * future.state.litLanterns.length;
  };
  const y = Math.round(field.y + POINTER.down * field.height);
  return Array.from({ length: field.width }, (_, across) => ({ x: Math.ceil(field.x) + across, y }))
    .map((click) => ({ click, worth: worthOf(click) }))
    .reduce((best, each) => (each.worth > best.worth ? each : best)).click;
}

async function openBoard(page: Page, address: string): Promise<Box> {
  await page.addInitScript(installManualFrames, true);
  // The page would take slow frames for a slow machine, and coarsen the picture.
  const settings = JSON.stringify({ version: 1, data: { quality: 'high' } });
  await page.addInitScript((text) => localStorage.setItem('shadow-bounce/settings', text), settings);
  await page.addInitScript('delete window.AudioContext');
  await page.goto(`${address}?mode=adventure&seed=${SEED}`);
  const canvas = page.locator('.field canvas[width]');
  await canvas.waitFor();
  await page.evaluate('testing.runFrames(1, 0)');
  await page.waitForLoadState('networkidle');
  await page.evaluate(`testing.runFrames(${SECONDS.entrance * 4}, 250)`);
  const field = await canvas.boundingBox();
  if (!field) throw new Error('The page shows no field.');
  return field;
}

/** Plays the shot, and saves the field in each frame as a numbered picture. */
async function film(page: Page, field: Box, folder: string): Promise<void> {
  let frame = 0;
  const record = async (seconds: number, before?: (share: number) => Promise<void>): Promise<void> => {
    const frames = Math.round(seconds * FRAMES_PER_SECOND);
    for (let index = 1; index <= frames; index++) {
      await before?.(index / frames);
      await page.evaluate(`testing.runFrames(1, ${1000 / FRAMES_PER_SECOND})`);
      await page.screenshot({ path: join(folder, `${frame++}.png`), clip: field, animations: 'disabled' });
    }
  };
  const click = bestClick(field);
  const start = { ...click, x: click.x + POINTER.travel };
  await record(SECONDS.turning, (share) => {
    const { x, y } = between(start, click, easeInOut(share));
    return page.mouse.move(x, y);
  });
  await record(SECONDS.resting);
  await page.mouse.click(click.x, click.y);
  await record(SECONDS.flight);
}

function encode(folder: string): void {
  for (const quality of QUALITIES) {
    execFileSync('ffmpeg', [
      ...['-y', '-loglevel', 'error', '-framerate', `${FRAMES_PER_SECOND}`, '-i', join(folder, '%d.png')],
      ...['-vf', `scale=${WIDTH}:-2:flags=lanczos`, '-c:v', 'libwebp_anim', '-quality', `${quality}`],
      ...['-compression_level', '6', '-loop', '0', OUTPUT],
    ]);
    const { size } = statSync(OUTPUT);
    console.log(`${OUTPUT}: ${size} bytes at quality ${quality}`);
    if (size < MOST_BYTES) return;
  }
  throw new Error(`The animation does not fit in ${MOST_BYTES} bytes. Make it shorter or smaller.`);
}

if (!String(spawnSync('ffmpeg', ['-encoders']).stdout).includes('libwebp_anim'))
  throw new Error('The animation needs ffmpeg with libwebp. On Debian: apt-get install ffmpeg');
const folder = mkdtempSync(join(tmpdir(), 'shadow-bounce-'));
try {
  await inChromium({}, async (browser, address) => {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await film(page, await openBoard(page, address), folder);
  });
  encode(folder);
} finally {
  rmSync(folder, { recursive: true });
}
