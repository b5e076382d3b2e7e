import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { COMPOSITIONS } from '../../src/audio/compositions';
import { EFFECTS } from '../../src/audio/sound-effects';
import { secondsOf } from '../audio/score-length';

// Levels are in dBFS.
const CEILING = -0.5;
const SILENCE = -90;
const CUE_NAMES = Object.keys(EFFECTS);

let harnessCode = '';
let messages = [];

test.beforeAll(async () => {
  const entry = `${import.meta.dirname}/sound-harness/harness.ts`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'soundHarness' } },
  });
  harnessCode = output[0].code;
});

test.beforeEach(async ({ page }) => {
  messages = [];
  page.on('console', (message) => messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(error.message));
  await page.evaluate(() => {
    window.contextsOpened = 0;
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.contextsOpened += 1;
      }
    };
  });
  await page.addScriptTag({ content: harnessCode });
});

test.afterEach(() => expect(messages).toEqual([]));

const measure = (page, seconds, calls) =>
  page.evaluate(async (given) => harness.levels(await harness.render(...given)), [seconds, calls]);
const loudestBetween = ({ quarters }, from, to) => Math.max(...quarters.slice(from * 4, to * 4));
const crowd = (time, name, count) =>
  Array.from({ length: count }, (_, step) => [time, 'play', { name, step, pan: 1 }]);

function report(name, { peak, rms, loudest }) {
  if (!process.env.SOUND_LEVELS) return;
  console.log(`${name}: peak ${peak.toFixed(1)}, RMS ${rms.toFixed(1)}, loudest ${loudest.toFixed(1)}`);
}

for (const [track, composition] of COMPOSITIONS.entries()) {
  test(`track ${track + 1} plays through and loops, with no gap and with room for effects`, async ({
    page,
  }) => {
    const heard = await measure(page, Math.ceil(secondsOf(composition)) + 3, [
      [0, 'setMusic', composition, true],
    ]);
    report(`track ${track + 1}`, heard);
    expect(heard.peak).toBeLessThan(-6);
    expect(heard.rms).toBeGreaterThan(-30);
    expect(heard.rms).toBeLessThan(-22);
    expect(Math.min(...heard.quarters.slice(2))).toBeGreaterThan(-45);
  });
}

test('every effect is heard, ends by itself, and is unlike the others', async ({ page }) => {
  const prints = new Map();
  for (const name of CUE_NAMES) {
    const heard = await page.evaluate(
      async (cue) => {
        const buffer = await harness.render(7, [[0.5, 'play', cue]]);
        return { ...harness.levels(buffer), print: harness.fingerprint(buffer, 0.5) };
      },
      { name, step: 4 },
    );
    report(name, heard);
    expect.soft(heard.peak, name).toBeLessThan(CEILING);
    expect.soft(heard.peak, name).toBeGreaterThan(-20);
    expect.soft(heard.quarters.at(-1), name).toBeLessThan(SILENCE);
    for (const [other, print] of prints) {
      const likeness = print.reduce((sum, cell, index) => sum + cell * heard.print[index], 0);
      expect.soft(likeness, `${name} and ${other}`).toBeLessThan(0.92);
    }
    prints.set(name, heard.print);
  }
});

test('fifty of every effect at once, in one ear, again and again over music, do not clip', async ({
  page,
}) => {
  const bursts = [1, 1.25, 1.5, 2, 3].flatMap((time) => CUE_NAMES.flatMap((name) => crowd(time, name, 50)));
  const heard = await measure(page, 6, [[0, 'setMusic', COMPOSITIONS[2], true], ...bursts]);
  report('burst', heard);
  expect(heard.peak).toBeLessThan(CEILING);
  expect(heard.loudest).toBeGreaterThan(-15);
  expect(heard.peaks[1]).toBeGreaterThan(heard.peaks[0]);
});

test('a drum roll goes on until it is ended', async ({ page }) => {
  const heard = await measure(page, 4, [
    [0, 'play', { name: 'drumroll' }],
    [2, 'endDrumroll'],
  ]);
  expect(loudestBetween(heard, 1.75, 2)).toBeGreaterThan(-30);
  expect(loudestBetween(heard, 3.25, 4)).toBeLessThan(SILENCE);
});

test('the room rings on after a short effect has been freed', async ({ page }) => {
  const { quarters } = await measure(page, 2, [[0.5, 'play', { name: 'click' }]]);
  expect(quarters[4]).toBeGreaterThan(quarters[3] - 15);
  expect(quarters[5]).toBeGreaterThan(quarters[4] - 15);
});

test('each volume silences its own side alone', async ({ page }) => {
  const sources = {
    music: [0.25, 'setMusic', COMPOSITIONS[0], true],
    effects: [0.25, 'play', { name: 'blast' }],
  };
  for (const [side, call] of Object.entries(sources)) {
    const muted = await measure(page, 1, [[0, 'setVolumes', { music: 1, effects: 1, [side]: 0 }], call]);
    const alone = await measure(page, 1, [[0, 'setVolumes', { music: 0, effects: 0, [side]: 1 }], call]);
    expect(muted.peak).toBeLessThan(SILENCE);
    expect(alone.peak).toBeGreaterThan(-25);
  }
});

test('asking again for the same music changes nothing, and stopping it leaves silence', async ({ page }) => {
  const start = [0, 'setMusic', COMPOSITIONS[1], true];
  const stop = [2, 'setMusic', COMPOSITIONS[1], false];
  const once = await measure(page, 5, [start, stop]);
  const twice = await measure(page, 5, [start, start.with(0, 1), stop]);
  expect(twice.rms).toBeCloseTo(once.rms, 3);
  expect(loudestBetween(once, 4, 5)).toBeLessThan(SILENCE);
});

test('no node outlives its sound', async ({ page }) => {
  const calls = [
    ...COMPOSITIONS.map((composition, time) => [time, 'setMusic', composition, true]),
    ...CUE_NAMES.flatMap((name) => crowd(1, name, 20)),
    [3, 'setMusic', COMPOSITIONS[0], false],
  ];
  const [idle, used] = await page.evaluate(async (given) => {
    const connected = harness.watchConnections();
    await harness.render(1, []);
    const fixed = connected.size;
    connected.clear();
    await harness.render(8, given);
    return [fixed, connected.size];
  }, calls);
  expect(used).toBe(idle);
});

test('a live context is the only one, takes any numbers, and gets no cues while suspended', async ({
  page,
}) => {
  await page.mouse.click(1, 1);
  const seen = await page.evaluate(async (names) => {
    const context = new AudioContext();
    const sound = await harness.openSound(context);
    const connected = harness.watchConnections();
    await context.suspend();
    sound.play({ name: 'note' });
    const whileSuspended = connected.size;
    await context.resume();
    sound.play({ name: 'note' });
    const whileRunning = connected.size;
    for (const odd of [Number.NaN, Number.POSITIVE_INFINITY, -1, 0, 0.5, 1e9]) {
      sound.setMusic(odd, true);
      sound.setVolumes({ music: odd, effects: odd });
      for (const name of names) {
        for (const field of ['step', 'pan', 'strength', 'delay']) sound.play({ name, [field]: odd });
      }
      sound.endDrumroll();
    }
    return { whileSuspended, isHeard: whileRunning > 0, contextsOpened };
  }, CUE_NAMES);
  expect(seen).toEqual({ whileSuspended: 0, isHeard: true, contextsOpened: 1 });
});
