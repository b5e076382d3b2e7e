import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { laterRelease, startHost } from './deployments';
import { drive, expect, serveFolder, test } from './fixtures';

test.use({ serviceWorkers: 'allow', hasSound: true });

test('it has a manifest, and plays with its server gone, on-demand parts included', async ({
  game,
  page,
}) => {
  const server = await serveFolder();
  await game.open(server.url);
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  const manifest = await page.evaluate(
    "fetch(document.querySelector('[rel=manifest]').href).then((reply) => reply.json())",
  );
  expect(manifest).toMatchObject({
    display: 'standalone',
    start_url: './',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  server.stop();
  await game.open(`${server.url}?debug&seed=1`);
  await game.closePanel();
  await game.winOnePeg();
});

test('an update waits, and does not interrupt a run', async ({ game, page }) => {
  const replaced = {};
  const server = await serveFolder(replaced);
  await game.open(`${server.url}?debug&seed=1`);
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  await game.fire(400, 300);
  const before = await game.advance(10);
  replaced['/sw.js'] = `${readFileSync('dist/site/sw.js')}\n// A later release.`;
  await page.evaluate(
    'navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})',
  );
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting?.state)'))
    .toBe('installed');
  expect(await game.view()).toEqual(before);
  server.stop();
});

test.describe('once it is kept', () => {
  test.use({ hasSound: false });

  async function visit(game) {
    const host = await startHost();
    await game.open(host.url);
    await game.page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 100 });
    return host;
  }

  async function playBreakout(game) {
    await game.button('Breakout').click();
    await expect(game.screen('Breakout')).toBeVisible();
  }

  test('it loads past a server error, and past a page that stops half way', async ({ game }) => {
    const host = await visit(game);
    host.respond = (_, response) => response.writeHead(503).end('Service unavailable');
    await game.open(host.url);
    host.respond = (_, response) => response.writeHead(200).write('<!doctype html>');
    await game.open(`${host.url}?from=a-stalled-connection`);
    await playBreakout(game);
    host.stop();
  });

  test('after a deploy, a reloaded tab and an old one both play offline, and old files go in the end', async ({
    game,
    page,
    context,
  }) => {
    const oldScripts = () =>
      page.evaluate(async () => {
        const requests = await (
          await caches.open((await caches.keys()).find((name) => name.includes('precache')))
        ).keys();
        return requests.map(({ url }) => url).filter((url) => /assets\/index-.*js/.test(url));
      });
    const host = await visit(game);
    const oldTab = await drive(await context.newPage(), host.url);
    await oldTab.open('');
    const later = laterRelease(test.info().outputPath('site'));
    host.respond = later;
    await page.addInitScript(() => {
      window.takenOver = new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
      });
    });
    await game.open(host.url);
    await page.evaluate('takenOver');

    host.respond = (request) => request.socket.destroy();
    await playBreakout(game);
    await playBreakout(oldTab);
    await game.open(host.url);
    await expect(page.locator('script[src]')).toHaveAttribute('src', /later-/);
    expect(await oldScripts()).toHaveLength(1);

    await oldTab.page.close();
    host.respond = later;
    await game.open(host.url);
    await expect.poll(oldScripts).toEqual([]);
    host.stop();
  });
});

test('the whole site is under 700 kB, gzipped', () => {
  const files = readdirSync('dist/site', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(`${parentPath}/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(700_000);
});
