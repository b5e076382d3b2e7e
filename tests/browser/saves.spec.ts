import { readFileSync } from 'node:fs';
import { drive, expect, test } from './fixtures';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function reload(game) {
  await game.open();
  await game.closePanel();
}

test('a run is saved at each turn, and Continue goes on with it', async ({ game, page, context, site }) => {
  await game.start();
  await game.fire(400, 300);
  await game.finishTurn();
  const before = await game.view();
  // Another tab finds it, so it was not saved by this one closing.
  const other = await drive(await context.newPage(), site);
  await reload(other);
  await other.button('Continue Classic').click();
  await expect(other.screen()).toHaveCount(0);
  expect(await other.view()).toEqual(before);
  await expect(other.hud('Reds left')).toHaveText(
    await page.locator('.figure-label:text-is("Reds left") + .figure-value').innerText(),
  );
});

test('a shot is saved before any frame, and a reload that beats that save cannot take it back', async ({
  game,
  page,
}) => {
  await game.start();
  await game.fire(400, 300);
  expect(await stored(page)).toHaveProperty(['shadow-bounce/run/shadow-bounce/classic']);
  await game.finishTurn();
  await page.evaluate('window.setTimeout = () => 0');
  await page.mouse.click(...(await game.onScreen(600, 300)));
  const before = await game.view();
  expect(before.balls).toHaveLength(1);
  await page.reload();
  await game.started();
  await expect.poll(game.view).toEqual(before);
});

test('a run is saved in mid-flight when the page goes, and a fresh link does not displace it', async ({
  game,
}) => {
  await game.start();
  await game.fire(400, 300);
  const before = await game.advance(25);
  await game.start(2);
  await expect(game.button('Go back to it')).toBeVisible();
  await reload(game);
  await game.button('Continue Classic').click();
  await expect(game.screen()).toHaveCount(0);
  expect(await game.view()).toEqual(before);
});

test('settings and best scores persist, and travel to another browser in an export', async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.start();
  await game.button('Music').click();
  await game.loseRun();
  await reload(game);
  await expect(game.button('Continue Classic')).toHaveCount(0);
  const best = await page.getByRole('button', { name: /^Best/ }).innerText();
  await game.button('Play Classic').click();
  await game.fire(400, 300);
  const before = await game.advance(10);
  await page.keyboard.press('p');
  await game.button('Settings').click();
  const download = page.waitForEvent('download');
  await game.button('Export').click();

  const other = await drive(await browser.newPage(), site);
  await reload(other);
  await other.drop({ 'save.json': readFileSync(await (await download).path(), 'utf8') });
  await expect(other.button(best)).toBeVisible();
  await other.button('Continue Classic').click();
  await expect(other.button('Music')).toHaveAttribute('aria-pressed', 'false');
  expect(await other.view()).toEqual(before);
  await other.page.close();
});

test('a stored export of version 1 opens whole', async ({ game }) => {
  await reload(game);
  await game.drop({ 'save.json': readFileSync('tests/stored/save-export-v1.json', 'utf8') });
  await game.button('Continue Classic').click();
  await expect(game.screen()).toHaveCount(0);
  const { runs } = JSON.parse(readFileSync('tests/stored/save-export-v1.json', 'utf8'));
  expect((await game.view()).tick).toBe(runs[0].run.result.tick);
});

test('a faulty save file is refused, and changes nothing', async ({ game, page }) => {
  await game.start();
  await game.button('Music').click();
  const before = await stored(page);
  const good = JSON.parse(readFileSync('tests/stored/save-export-v1.json', 'utf8'));
  for (const [text, reason] of [
    [JSON.stringify(good).slice(0, 500), 'cut short'],
    [JSON.stringify({ ...good, version: 2 }), 'from a newer release'],
    [JSON.stringify({ ...good, kind: undefined }), 'The save file is damaged: "kind" is missing'],
    [
      JSON.stringify({ ...good, runs: [{ rival: null, run: { ...good.runs[0].run, seed: 'x' } }] }),
      '"seed" is not valid',
    ],
  ]) {
    await game.drop({ 'save.json': text });
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await stored(page)).toEqual(before);
});

test('a reload goes on with the run that an address began, and opening the address again starts afresh', async ({
  game,
  page,
}) => {
  await page.addInitScript('window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0');
  await game.start(5);
  await game.button('Music').click();
  expect(await page.evaluate('asked')).toBe(0);
  await game.fire(400, 300);
  await game.button('Restart').click();
  await game.fire(600, 300);
  const before = await game.advance(25);
  await page.keyboard.press('p');
  await game.button('Settings').click();
  await expect(game.screen()).toContainText('has agreed to keep your saved data');
  expect(await page.evaluate('asked')).toBe(1);
  await page.reload();
  await game.started();
  await expect.poll(game.view).toEqual(before);
  await game.open('');
  await game.start(5);
  expect(await game.view()).toMatchObject({ tick: 0, shots: 20 });
});

test('a saved run that does not play back is kept aside and reported', async ({ game, page }) => {
  await game.start(12345);
  await game.fire(400, 300);
  await reload(game);
  const key = 'shadow-bounce/run/shadow-bounce/classic';
  const edited = (await stored(page))[key].replace('12345', '54321');
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, edited]);
  await game.button('Continue Classic').click();
  await expect(page.getByRole('alert')).toContainText('Your saved run could not be read');
  await game.button('Dismiss').click();
  await game.button('Play Classic').click();
  expect(Object.values(await stored(page))).toContain(edited);
});

test('with storage blocked the game plays on, and says so once', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await game.start();
  await game.fire(400, 300);
  await expect(page.getByRole('alert')).toContainText('The game cannot save');
  await game.button('Dismiss').click();
  await game.winOnePeg(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("two tabs keep each other's records, even from when storage was full, and warn before replacing a run", async ({
  game,
  page,
  context,
  site,
}) => {
  const other = await drive(await context.newPage(), site);
  await game.start();
  await other.start();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await game.winOnePeg();
  await expect(page.getByRole('alert')).toContainText('The game cannot save');
  await game.button('Dismiss').click();
  await other.page.evaluate('delete localStorage.filler');
  await other.winOnePeg(1);
  await expect.poll(async () => 'shadow-bounce/records' in (await stored(page))).toBe(true);
  await game.winOnePeg(2);
  const { data } = JSON.parse((await stored(page))['shadow-bounce/records']);
  expect(Object.values(data).flat()).toHaveLength(3);

  await game.button('Records').click();
  await expect(game.screen('Best scores').getByRole('row')).toHaveCount(4);

  await other.load('blue_peg,512,300');
  await other.fire(20, 40);
  await game.button('Back').click();
  await game.button('Play again').press('Enter');
  await expect(game.button('Go back to it')).toBeVisible();
});
