import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { FIRST_AIM_DEGREES } from '../../src/app/games/shadow-bounce/controls';
import { openTab } from './lab';
import { installManualFrames } from './manual-frames.js';
import { omitPicture } from './omit-picture.js';

export { expect };

/** Serves the production build with the real command. */
export async function serve(...files) {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'play', ...files, '--no-open', '--port', '0']);
  const [output] = await once(child.stdout, 'data');
  return { url: String(output).trim(), stop: () => child.kill() };
}

/** The options of a test that reads the picture's pixels. */
export const FULL_DETAIL = { deviceScaleFactor: 1, hasPicture: true };

const SEED_WITH_POWERUP_AT_LAUNCHER = 2970;
const SUB_PATH = '/games/pegs';

/** Serves the built site as a static host would, from a sub-path. `replaced` holds scripts to serve instead. */
export async function serveFolder(replaced = {}) {
  const files = sirv('dist/site');
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(`${SUB_PATH}/`) ? request.url.slice(SUB_PATH.length) : '/none';
    if (replaced[request.url])
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(replaced[request.url]);
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}

/** The game in a page whose frames the test controls. */
export async function drive(page, site, { hasSound = false, hasPicture = false } = {}) {
  // With no GPU, drawing takes most of a test's time, and live sound much of the rest. Only some tests have them.
  if (!hasSound) await page.addInitScript('delete window.AudioContext');
  await page.addInitScript(installManualFrames, hasPicture);
  if (!hasPicture) await page.addInitScript(omitPicture);
  // Every run that is given no seed gets 0, so that no test depends on luck.
  await page.addInitScript('crypto.getRandomValues = (words) => words');
  for (const name of ['goto', 'reload', 'goBack', 'goForward']) {
    const navigate = page[name].bind(page);
    page[name] = async (...given) => {
      await game.historySettled();
      return navigate(...given);
    };
  }
  let device = null;
  const game = {
    page,
    /** Opens a query string on the served site, or a whole address. */
    async open(address = '?debug') {
      await page.goto(new URL(address, site).href);
      await game.started();
    },
    /** Waits until the history has caught up with the screens that were closed. */
    historySettled: () =>
      expect.poll(() => page.evaluate('window.testing?.isGoingBack'), { intervals: [20] }).toBeFalsy(),
    async started() {
      await page.locator('.field canvas[width]').waitFor();
      await game.frames(1, 0);
    },
    /** Starts a run with the test hooks in place and the debug panel shut. */
    async start(seed = 1) {
      await game.open(`?debug&seed=${seed}`);
      await game.closePanel();
    },
    /** The same, for any game. */
    async startGame(name, query = '') {
      await game.open(`?debug&game=${name}&seed=1${query}`);
      await game.closePanel();
    },
    async doubleClick(button) {
      await game.holdClock();
      await button.dblclick();
      await game.holdClock();
    },
    async closePanel() {
      await page.locator('.debug-panel').waitFor();
      await page.keyboard.press('Backquote');
      await page.locator('.debug-panel').waitFor({ state: 'detached' });
    },
    async frames(count, milliseconds = 1000 / 60) {
      await page.evaluate((given) => window.testing.runFrames(...given), [count, milliseconds]);
      await game.nextTask();
    },
    /** What a frame or a shot saves, or changes in the HUD and the screens, follows in a task of its own. */
    nextTask: () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve))),
    /** Lets time pass in long frames, which is quick without a GPU. */
    seconds: (seconds) => game.frames(Math.ceil(seconds * 4), 250),
    /** From here on presses come with no time between them, as in a double click, but for the frames that are run. */
    holdClock: () => page.evaluate('testing.holdClock()'),
    /** Runs frames until the countdown before live play is over. It plays no tick. */
    async countDown() {
      while (await page.getByRole('timer').isVisible()) await game.frames(1, 250);
    },
    view: () => page.evaluate(() => window.shadowBounce.view()),
    advance: (ticks) => page.evaluate((count) => window.shadowBounce.advance(count), ticks),
    finishTurn: () =>
      page.evaluate(() => {
        while (window.shadowBounce.view().balls.length > 0) window.shadowBounce.advance(1);
      }),
    coloursAt: (...points) => page.evaluate((given) => window.testing.coloursAt(given), points),
    field: () => page.locator('.field canvas').first().boundingBox(),
    async onScreen(x, y) {
      const box = await game.field();
      return [box.x + (x * box.width) / 1024, box.y + (y * box.height) / 768];
    },
    async fire(x, y) {
      await page.mouse.click(...(await game.onScreen(x, y)));
      await game.nextTask();
    },
    /** Sends a real touch event. The places are on the field, one for each finger that is down, or that lifts. */
    async touch(type, ...places) {
      device ??= await page.context().newCDPSession(page);
      const points = await Promise.all(places.map((place) => place && game.onScreen(...place)));
      const touchPoints = points.flatMap((point, id) => (point ? [{ x: point[0], y: point[1], id }] : []));
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
    button: (name) => page.getByRole('button', { name, exact: true }),
    screen: (name) => page.getByRole('dialog', { name }),
    hud: (label) => page.locator(`.hud .figure-label:text-is("${label}") + .figure-value`),
    /** Lets time pass until a screen has come up. */
    async reach(name) {
      await expect(async () => {
        await game.seconds(0.5);
        expect(await game.screen(name).isVisible()).toBe(true);
      }).toPass({ intervals: [0], timeout: 60_000 });
    },
    async drop(files) {
      const dataTransfer = await page.evaluateHandle((entries) => {
        const transfer = new DataTransfer();
        for (const [name, text] of entries) transfer.items.add(new File([text], name));
        return transfer;
      }, Object.entries(files));
      await page.dispatchEvent('body', 'drop', { dataTransfer });
    },
    /** Puts a screen that is sliding in where it will rest. The page's own animations run on the real clock. */
    finishAnimations: () =>
      page.evaluate(() => {
        for (const animation of document.getAnimations()) animation.finish();
      }),
    /** Expects axe to report nothing of the screen as it is after fading in. */
    async audit(name) {
      await game.finishAnimations();
      // The game has no frames, so axe needs no second page in which to join their results.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      const { violations } = await axe.analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name,
      ).toEqual([]);
    },
    async expectFewDrawCalls() {
      const calls = () => page.evaluate('testing.runFrames(1, 0), testing.drawCalls');
      // Nothing is drawn until the game's sprites have loaded.
      await expect.poll(calls).toBeGreaterThan(3);
      expect(await page.evaluate('testing.drawCalls')).toBeLessThanOrEqual(12);
    },
    /** Hides or shows the tab, as far as the page can tell. */
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
    /** Fires by keyboard, and gives the shot's angle in degrees to the right of the first aim. */
    async angleOfShot(key = 'Space') {
      await page.keyboard.press(key);
      const [{ vx, vy }] = (await game.view()).balls;
      await game.finishTurn();
      return (Math.atan2(vx, vy) * 180) / Math.PI - FIRST_AIM_DEGREES;
    },
    async choose(setting, option) {
      await game.button('Pause').click();
      await game.button('Settings').click();
      await page.getByRole('group', { name: setting }).getByRole('button', { name: option }).click();
      await game.button('Back').click();
      await game.button('Resume').click();
      await game.countDown();
    },
    /** Fires nearly straight down, through a powerup that the debug panel has put under the launcher. */
    async fireBall() {
      await page.keyboard.press('Backquote');
      await openTab(page, 'Tools');
      await page.getByRole('textbox', { name: 'Seed' }).fill(String(SEED_WITH_POWERUP_AT_LAUNCHER));
      await page.keyboard.press('Enter');
      await game.button('Force a powerup').click();
      await game.closePanel();
      await game.fire(530, 300);
      expect((await game.advance(3)).balls).toMatchObject([{ fire: true }]);
    },
    async loseRun() {
      // Flat shots drop down the sides, and cannot clear five boards.
      while ((await game.view()).shots > 0) {
        await game.fire(20, 60);
        await game.finishTurn();
        if ((await game.hud('Reds left').textContent()) === '0' && (await game.view()).shots > 0) {
          await game.reach('Board cleared');
          await game.button('Next board').click();
        }
      }
      await game.reach('Out of shots');
    },
    /** Wins a run on a board of one peg, with this many misses first. */
    async winOnePeg(misses = 0) {
      await game.load('blue_peg,512,300');
      for (const x of [...Array(misses).fill(20), 512]) {
        await game.fire(x, x === 512 ? 300 : 40);
        await game.finishTurn();
      }
      await game.reach('You won');
    },
    /** Drops one board, and waits until it is being played. */
    async load(text) {
      await game.drop({ 'dropped.csv': text });
      await expect(page.locator('.hud')).toContainText(['dropped']);
    },
  };
  return game;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.stop();
    },
    { scope: 'worker' },
  ],
  hasSound: [false, { option: true }],
  hasPicture: [false, { option: true }],
  game: async ({ page, site, hasSound, hasPicture }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(await drive(page, site, { hasSound, hasPicture }));
    expect(errors).toEqual([]);
  },
});
