import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, serveFolder, test } from './fixtures';

test.use({ hasSound: true });

test('a link with a seed starts at once, and takes a shot before any tick', async ({ game }) => {
  await game.open('?game=shadow-bounce&mode=classic&seed=7&debug');
  await expect(game.screen()).toHaveCount(0);
  expect(await game.view()).toEqual({
    type: 'tick',
    tick: 0,
    shots: 20,
    balls: [],
    bucket: { x: 512, y: 744 },
    powerup: null,
  });
  await game.fire(812, 432);
  const [ball] = (await game.advance(1)).balls;
  expect(ball).toMatchObject({ vx: expect.closeTo(6, 1), vy: expect.closeTo(8.15, 1) });
});

for (const [query, reason] of [
  ['?game=<b>pong', 'no game "<b>pong"'],
  ['?mode=zen', 'no mode "zen"'],
  ['?seed=abc', 'The seed is "abc"'],
]) {
  test(`${query} opens the title and says what is wrong`, async ({ game, page }) => {
    await game.open(query);
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(game.screen('Shadow Bounce')).toBeVisible();
  });
}

test('play runs at the same speed at 30, 60 and 144 Hz', async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await game.start();
  for (const rate of [30, 60, 144]) {
    const before = (await game.view()).tick;
    await game.frames(rate / 2, 1000 / rate);
    expect((await game.view()).tick - before).toBe(30);
  }
});

test("the page's scripts, and a mode's, begin by asking to be compiled as they load", async ({
  game,
  page,
}) => {
  await game.open('?mode=night&seed=1');
  await expect(game.hud('Hour')).toBeVisible();
  const addresses = await page
    .locator('script[type=module], link[rel=modulepreload]')
    .evaluateAll((tags) => tags.map((tag) => tag.src ?? tag.href));
  expect(addresses).toContainEqual(expect.stringContaining('night-page'));
  for (const address of addresses)
    expect(await (await fetch(address)).text(), address).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});

/** A player fetches one language's file in place of the English one. */
function mostBytesBeyondEnglish() {
  const files = readdirSync('dist/site/languages');
  const sizeOf = (name) => gzipSync(readFileSync(`dist/site/languages/${name}`)).length;
  return Math.max(...files.map(sizeOf)) - sizeOf(files.find((name) => name.startsWith('en.')));
}

for (const [mode, kilobytes, start] of [
  ['Classic', 250, (game) => game.button('Play Classic').click()],
  [
    'Adventure',
    300,
    async (game) => {
      await game.button('Adventure map').click();
      await game.page.getByRole('button', { name: /^First Bloom,/ }).click();
    },
  ],
]) {
  test(`${mode} works from a sub-path, on its own origin, with under ${kilobytes} kB before play in any language`, async ({
    game,
    page,
  }) => {
    const { url: address, stop } = await serveFolder();
    const responses = [];
    const loading = new Set();
    page.on('request', (request) => loading.add(request));
    page.on('requestfailed', (request) => loading.delete(request));
    page.on('response', (response) => {
      responses.push(response);
      loading.delete(response.request());
    });
    try {
      await game.open(address);
      await page.waitForLoadState('networkidle');
      await start(game);
      // A board asks for its scenery in its first frames.
      await expect.poll(() => game.frames(2).then(() => loading.size)).toBe(0);
      const before = [...responses];
      const shots = Number(await game.hud('Shots').textContent());
      await game.fire(400, 300);
      await expect(game.hud('Shots')).toHaveText(String(shots - 1));

      expect(before.filter((response) => !response.ok() || !response.url().startsWith(address))).toEqual([]);
      // The browser drops the body of a worker that has ended, so each file is fetched again.
      const bodies = await Promise.all(before.map(async (each) => (await fetch(each.url())).arrayBuffer()));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect(bytes + mostBytesBeyondEnglish()).toBeLessThan(kilobytes * 1000);
      expect(await page.evaluate('window.shadowBounce')).toBeUndefined();
    } finally {
      stop();
    }
  });
}
