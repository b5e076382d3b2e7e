import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const BANK_SHOT = [112, 70];
const MISS = [900, 300];
const WEED = [540, 432];

const trick = (game, name) => game.page.getByRole('button', { name: new RegExp(`^${name}, trick shot`) });
const caption = (page) => page.locator('.caption:not(.touch-hint, .key-hint)');

async function openMap(game) {
  await game.open();
  await game.closePanel();
  await game.button('Adventure map').click();
  await game.screen('Adventure').waitFor();
}

async function shoot(game, aim) {
  await game.fire(...aim);
  await game.finishTurn();
}

test('a trick shot is failed, hinted at, tried again and solved, and keeps its tick', async ({
  game,
  page,
}) => {
  await openMap(game);
  await expect(trick(game, 'Trapeze')).toBeDisabled();
  await trick(game, 'Toadstool').click();
  await expect(caption(page)).toHaveText('Light every lantern with one ball.');
  await expect(page.locator('.unseen[role=status]')).toContainText('Light every lantern with one ball');
  await expect(game.hud('Lanterns lit')).toHaveText('0/4');
  await game.audit('play');

  await shoot(game, MISS);
  await game.screen('Not quite').getByRole('button', { name: 'Hint' }).click();
  await expect(game.screen('Not quite')).toContainText('Lanterns lit: 0 of 4. Hint: The cap');
  await game.audit('failed');
  await game.button('Try again').click();
  await expect(caption(page)).toContainText('Hint: The cap');

  await shoot(game, BANK_SHOT);
  await game.reach('Solved');
  await expect(game.screen('Solved')).toContainText('1 of 12 trick shots');
  await game.audit('solved');
  await game.button('Next trick shot').click();
  await expect(game.hud('Reds taken')).toHaveText('0/7');

  await openMap(game);
  await expect(trick(game, 'Toadstool')).toHaveAccessibleName('Toadstool, trick shot, solved');
});

test('the address gives the first trick shot, and keys alone play it again with the same aim', async ({
  game,
  page,
}) => {
  await game.open('?debug&mode=trick');
  await game.closePanel();
  await expect(page.locator('.hud').first()).toContainText('Toadstool');
  await page.keyboard.press('c');
  await expect(caption(page)).toContainText('Hint:');
  await page.keyboard.press('ArrowRight');
  const angle = await game.angleOfShot();
  await expect(game.button('Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.hud('Shots')).toHaveText('1');
  expect(angle).not.toBeCloseTo(0, 1);
  expect(await game.angleOfShot()).toBeCloseTo(angle);
});

test('a trick shot with a ball still to fire is continued from the map', async ({ game, page }) => {
  await openMap(game);
  await trick(game, 'Glasshouse').click();
  await expect(game.hud('Shots')).toHaveText('2');
  await shoot(game, WEED);
  await expect(game.hud('Fired')).toHaveText('1');
  await page.keyboard.press('p');
  await openMap(game);
  await expect(trick(game, 'Glasshouse')).toHaveAccessibleName(/under way/);
  await trick(game, 'Glasshouse').click();
  await expect(game.hud('Fired')).toHaveText('1');
  await expect(game.hud('Shots')).toHaveText('1');
});

test('a challenge link to a trick shot that is not open earns no tick', async ({ game, page }) => {
  await game.open(`?debug${new URL(readFileSync('tests/stored/tricks/08.link.txt', 'utf8')).hash}`);
  await expect(game.screen('Score confirmed')).toContainText('Take every breakable peg with one ball');
  await game.button('Beat it').click();
  await game.closePanel();
  await shoot(game, [340, 393]);
  await game.reach('Solved');
  await expect(game.screen('Solved')).toContainText('earns no tick');
  expect(await page.evaluate(() => localStorage['shadow-bounce/trophies'])).toBeUndefined();
});

test('a dropped board that states a goal is played as a trick shot', async ({ game, page }) => {
  await game.start();
  await game.load('# goal: targets and bucket\n# shots: 2\nblue_peg,300,300,target');
  await expect(caption(page)).toHaveText('Take the red peg and land in the bucket with two balls.');
  await expect(game.button('Hint')).toHaveCount(0);
});
