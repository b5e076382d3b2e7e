import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, serveFolder, test } from './fixtures';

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

test('the whole site is under 450 kB, gzipped', () => {
  const files = readdirSync('dist/site', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(`${parentPath}/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(450_000);
});
