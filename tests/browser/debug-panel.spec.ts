import { readFileSync } from 'node:fs';
import { PRESETS } from '../../src/rules/shadow-bounce/tuning';
import { expect, test } from './fixtures';
import { box, dragSlider, openTab } from './lab';

const unranked = (page) => page.getByText('Unranked');

async function paste(game, text) {
  game.page.once('dialog', (dialog) => dialog.accept(text));
  await game.button('Paste JSON').click();
  await game.frames(1, 0);
}

test("moving the gravity slider changes the ball's path, and makes the run unranked", async ({
  game,
  page,
}) => {
  const heightAfterShot = async () => {
    await game.fire(100, 32);
    return (await game.advance(20)).balls[0].y;
  };
  await game.open('?debug&seed=1');
  await box(page, 'Gravity').waitFor();
  expect(await heightAfterShot()).toBeCloseTo(32 + (0.15 * 400) / 2, 0);
  await game.finishTurn();
  await expect(unranked(page)).toHaveCount(0);
  await dragSlider(page, 'Gravity', 1.2);
  expect(await heightAfterShot()).toBeCloseTo(32 + 400 / 2, 0);
  await expect(unranked(page)).toBeVisible();
});

test('the backquote key fetches the panel, and shuts it again', async ({ game, page }) => {
  await game.open('?seed=1');
  const fetched = page.waitForRequest(/lab-.*\.js/);
  await page.keyboard.press('Backquote');
  await fetched;
  await openTab(page, 'Tools');
  await box(page, 'Seed').click();
  await game.closePanel();
});

test.describe(() => {
  test.use({ hasPicture: true });

  test('pause, single step, time scale and light leave the run ranked', async ({ game, page }) => {
    await game.open('?debug&seed=1');
    await openTab(page, 'Tools');
    await page.getByLabel('Freeze').click();
    await game.seconds(0.5);
    await game.button('Single step').click();
    expect((await game.view()).tick).toBe(1);
    await page.getByLabel('Freeze').click();
    await dragSlider(page, 'Time scale', 1.2);
    await game.seconds(0.25);
    expect((await game.view()).tick).toBe(61);
    await expect(page.locator('dt:text-is("Draw calls") + dd')).toHaveText(/^[4-9]$/);

    const [lit] = await game.coloursAt([400, 100]);
    await dragSlider(page, 'Brightness', -0.2);
    expect((await game.coloursAt([400, 100]))[0][0]).toBeLessThan(lit[0] / 2);
    await game.button('Reset').click();
    await game.frames(1, 0);
    await expect(unranked(page)).toHaveCount(0);
  });
});

test('the board, the seed and a powerup can be set', async ({ game, page }) => {
  await game.open('?debug');
  await openTab(page, 'Tools');
  await page.getByRole('combobox', { name: 'Board' }).selectOption({ index: 3 });
  await expect(game.screen()).toHaveCount(0);
  await game.frames(1, 0);
  await expect(game.hud('Board')).toHaveText('4/5');
  const powerupFor = async (seed) => {
    await box(page, 'Seed').fill(seed);
    await page.keyboard.press('Enter');
    await game.button('Force a powerup').click();
    return (await game.view()).powerup;
  };
  const [first, second, again] = [await powerupFor('5'), await powerupFor('6'), await powerupFor('5')];
  expect(second).not.toEqual(first);
  expect(again).toEqual(first);
});

test('a preset can be copied, a tuning pasted, and a bad one is refused', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('?debug&seed=1');
  await openTab(page, 'Presets');
  await game.button('Moon').click();
  await openTab(page, 'Tune');
  await openTab(page, 'Presets');
  await game.button('Copy JSON').click();
  expect(JSON.parse(await page.evaluate('navigator.clipboard.readText()'))).toEqual(PRESETS.Moon);
  await paste(game, '{"launchSpeed": 20}');
  await paste(game, '{"launchSpeed": 5, "gravity": -1}');
  await expect(page.getByRole('alert')).toContainText('"gravity" is -1');
  await openTab(page, 'Tune');
  await expect(box(page, 'Launch speed')).toHaveValue('20');
});

test('each part of the overlay draws something', async ({ game, page }) => {
  await game.open('?debug&seed=1');
  await openTab(page, 'Tools');

  await game.fire(512, 400);
  await game.advance(20);
  for (const part of ['Bodies', 'Contacts', 'Normals', 'Velocities', 'Predicted path']) {
    await page.getByRole('checkbox', { name: part }).click();
    await game.frames(1, 0);
    const hasInk = await page
      .locator('.overlay')
      .evaluate((canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      );
    expect(hasInk, part).toBe(true);
    await page.getByRole('checkbox', { name: part }).click();
  }
});

test('every slider can go to either end in mid-flight, and the turn still ends', async ({ game, page }) => {
  await game.open('?debug&seed=1');
  await openTab(page, 'Tools');
  await page.getByLabel('Predicted path').click();
  for (const share of [-0.2, 1.2]) {
    await page.getByRole('combobox', { name: 'Board' }).selectOption({ index: share < 0 ? 1 : 2 });
    await game.fire(500, 300);
    await game.advance(10);
    let moved = 0;
    for (const tab of ['Tune', 'Tools']) {
      await openTab(page, tab);
      for (const each of await page.getByRole('slider').all()) {
        await each.fill(await each.getAttribute(share < 0 ? 'min' : 'max'));
        moved += 1;
      }
    }
    expect(moved).toBeGreaterThan(25);
    await game.frames(2);
    expect((await game.advance(9000)).balls).toEqual([]);
  }
});

test("a new run keeps the panel's tuning, but a replay is untouched by it", async ({ game, page }) => {
  const replay = readFileSync('tests/stored/replays/classic-won.json', 'utf8');
  await game.open('?debug&seed=1');
  await openTab(page, 'Presets');
  await game.button('Moon').click();
  await openTab(page, 'Tune');
  await game.button('Restart').click();
  await expect(box(page, 'Launch speed')).toHaveValue('4');
  await game.drop({ 'replay.json': replay });
  await game.button('Watch').click();
  await expect(box(page, 'Launch speed')).toHaveValue('10');
  await openTab(page, 'Presets');
  await game.button('Arcade').click();
  await openTab(page, 'Tune');
  await expect(page.getByRole('alert').last()).toHaveText('A replay cannot be changed');
  const { result } = JSON.parse(replay);
  await game.advance(result.tick);
  await game.seconds(1);
  await expect(game.hud('Score')).toHaveText(result.score.toLocaleString('en'));
});

test('the panel takes a decimal comma, leaves no key stuck, and gives Space back after a click', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  const gravity = box(page, 'Gravity');
  await page.keyboard.down('ArrowRight');
  await gravity.click({ clickCount: 3 });
  await page.keyboard.up('ArrowRight');
  await page.keyboard.type('0,3');
  await game.button('Tune').click();
  await expect(gravity).toHaveValue('0.3');
  await game.seconds(0.5);
  expect(await game.angleOfShot()).toBeCloseTo(0.1, 2);
});

test("a challenge is answered with its sender's tuning, and Reset carries nothing to another mode", async ({
  game,
  page,
}) => {
  const launchSpeed = box(page, 'Launch speed');
  await game.open('?debug&seed=1');
  await openTab(page, 'Presets');
  await game.button('Moon').click();
  await openTab(page, 'Tune');
  await game.button('Restart').click();
  await game.fire(500, 300);
  await page.keyboard.press('p');
  await game.button('Replay').click();
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  await game.open('?debug');
  await page.evaluate((hash) => Object.assign(location, { hash }), new URL(link).hash);
  await expect(game.screen('Score confirmed')).toContainText('Tuned physics');
  await game.button('Beat it').click();
  await expect(launchSpeed).toHaveValue('4');

  await game.button('Reset').click();
  await game.frames(1, 0);
  await expect(launchSpeed).toHaveValue('10');
  await game.button('Pause').click();
  await game.button('Title screen').click();
  await game.screen().getByRole('button', { name: 'Adventure map', exact: true }).click();
  await page.getByRole('button', { name: /^First Bloom,/ }).click();
  await expect(box(page, 'Restitution')).toHaveValue('0.84');
  await expect(unranked(page)).toHaveCount(0);
});
