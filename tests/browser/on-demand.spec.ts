import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const BOARDS = /adventure-files/;
const NIGHT = /night-page/;

// `?debug` fetches every board, and a service worker's requests pass by `page.route`.
test.use({ serviceWorkers: 'block' });

/** Fires a shot, and gives a challenge link to the run. */
async function linkAfterShot(game): Promise<string> {
  await game.fire(400, 300);
  await game.button('Pause').click();
  await game.button('Replay').click();
  return game.page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
}

async function openAfresh(game, address: string): Promise<void> {
  await game.page.goto('about:blank');
  await game.open(address);
}

test("Classic is played, shared and checked without Adventure's boards", async ({ game, page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await game.open('?seed=1');
  await openAfresh(game, await linkAfterShot(game));
  await expect(page.getByRole('dialog')).toContainText('the built-in boards');
  expect(asked.filter((url) => BOARDS.test(url))).toEqual([]);
});

test('an address, a link, a saved run and the editor each fetch the boards', async ({ game, page }) => {
  await game.open('?mode=adventure');
  await openAfresh(game, await linkAfterShot(game));
  await expect(page.getByRole('dialog')).toContainText('the built-in board First Bloom');
  await openAfresh(game, './');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.locator('.hud')).toContainText(['First Bloom']);
  await openAfresh(game, './');
  await game.button('Editor').click();
  await game.button('Library').click();
  await expect(game.button('First Bloom')).toBeVisible();
});

test('the night run is fetched when it is chosen or imported, and not for being saved', async ({
  game,
  page,
}) => {
  await game.open('?mode=night');
  await linkAfterShot(game);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await openAfresh(game, './');
  await game.button('Settings').click();
  const downloading = page.waitForEvent('download');
  await game.button('Export').click();
  const saves = readFileSync(await (await downloading).path(), 'utf8');
  expect(asked.filter((url) => NIGHT.test(url))).toEqual([]);
  await game.drop({ 'saves.json': saves });
  await game.button('Undo').waitFor();
  expect(asked.filter((url) => NIGHT.test(url))).not.toEqual([]);
});

test('a second press while the boards load opens one map', async ({ game, page }) => {
  const held = [];
  await page.route(BOARDS, (route) => held.push(route));
  await game.open('./');
  await game.button('Adventure map').evaluate((button) => [button.click(), button.click()]);
  await expect(game.screen('Opening Adventure')).toBeVisible();
  await held[0].continue();
  await game.button('Back').click();
  await expect(game.screen('Shadow Bounce')).toBeVisible();
});

test('boards that cannot be fetched are reported, and can be asked for again', async ({ game, page }) => {
  const brokenOff = { contentType: 'text/javascript', body: 'const' };
  await page.route(BOARDS, (route) => route.fulfill(brokenOff), { times: 1 });
  await game.open('?mode=adventure');
  await expect(page.getByRole('alert')).toContainText('Adventure did not open');
  await game.button('Reload').click();
  await expect(page.locator('.hud')).toContainText(['First Bloom']);
});

test('a menu that cannot be fetched is reported, and leaves what it was opened from', async ({
  game,
  page,
}) => {
  await page.route(/settings-screen/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'const' }),
  );
  await game.open('./');
  await game.button('Settings').click();
  await expect(page.getByRole('alert')).toContainText('Settings did not open');
  await expect(game.button('Settings')).toBeFocused();
});
