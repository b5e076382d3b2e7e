import { readFileSync } from 'node:fs';
import { expect, FULL_DETAIL, test } from './fixtures';

const SAMPLE = readFileSync('boards/samples/lantern-festival.csv', 'utf8').replace(
  /# name.*/,
  '# author: <i>Us</i>',
);
/** The median along a short row of the picture, so that a mote or a mark does not count. */
async function brightness(game, [x, y]) {
  const colours = await game.coloursAt(...[-24, -12, 0, 12, 24].map((across) => [x + across, y]));
  return colours.map(([red, green, blue]) => red + green + blue).sort((a, b) => a - b)[2];
}

test('a screen reader hears what the aim would light, and what the turn lit', async ({ game, page }) => {
  await game.start();
  await game.load(SAMPLE);
  await expect(page.getByText('dropped, by <i>Us</i>.')).toBeVisible();
  await page.mouse.move(...(await game.onScreen(520, 262)));
  await game.seconds(1);
  await expect(
    page.getByText('Aiming at a lantern. Its light would take 4 pegs and reach 2 lanterns.'),
  ).toBeAttached();
  await game.fire(520, 262);
  await game.finishTurn();
  await expect(page.getByText(/pegs cleared, \d lanterns flashed/)).toBeAttached();
});

test.describe('in the picture', () => {
  test.use({ ...FULL_DETAIL, viewport: { width: 480, height: 420 } });

  test('a lit lantern is dark again after a rewind, and stays lit and swinging over a reload', async ({
    game,
    page,
  }) => {
    const [beside, belowHook] = [
      [470, 640],
      [340, 700],
    ];
    await game.start();
    await game.load('grey,512,600,hang=300 500,lantern\nblue,1000,30,target');
    await game.page.waitForLoadState('networkidle');
    await game.seconds(1.5);
    const [dark, darkBelowHook] = [await brightness(game, beside), await brightness(game, belowHook)];
    const strike = async () => {
      await game.fire(514, 600);
      await game.finishTurn();
    };
    await strike();
    await page.keyboard.press('z');
    await page.getByText('Best found').first().waitFor();
    await page.mouse.move(...(await game.onScreen(50, 50)));
    await game.seconds(1.5);
    expect(Math.abs((await brightness(game, beside)) - dark)).toBeLessThan(25);

    await strike();
    await game.setHidden(true);
    const before = await game.view();
    await page.goto(page.url().replace(/\?.*/, '?debug'));
    await game.started();
    await game.closePanel();
    await game.button('Continue Classic').click();
    expect((await game.view()).hanging).toEqual(before.hanging);
    const [{ x, y }] = (await game.advance(600)).hanging;
    expect([x, y]).toEqual([expect.closeTo(300, -1), expect.closeTo(734, -1)]);
    await game.seconds(1);
    await expect.poll(() => brightness(game, belowHook)).toBeGreaterThan(darkBelowHook + 100);
  });
});
