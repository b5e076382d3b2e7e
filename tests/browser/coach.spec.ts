import { expect, test } from './fixtures';

const action = (page, name) => page.getByRole('button', { name });
const caption = (page) => page.locator('.caption:not(.touch-hint, .key-hint)');

async function hear(game, words) {
  await expect(async () => {
    await game.frames(1, 0);
    expect(await caption(game.page).textContent({ timeout: 100 })).toMatch(words);
  }).toPass();
}

test('a hint aims at the best shot, which does as promised and leaves the run unranked', async ({
  game,
  page,
}) => {
  await game.start(2);
  await action(page, 'Hint').click();
  await hear(game, /\d+ pegs, 4 red, and it clears the board/);
  await expect(page.getByText('Unranked')).toBeVisible();
  await page.keyboard.press('Space');
  await game.finishTurn();
  await expect(game.hud('Reds left')).toHaveText('0');
});

test('the search runs in a worker, and cancelling it leaves the run ranked', async ({ game, page }) => {
  await game.start(2);
  // A worker that never starts is a search that never ends.
  await page.route(/assets\/worker-/, () => {});
  await page.keyboard.press('c');
  await expect(caption(page)).toHaveText('Looking for the best shot…');
  await action(page, 'Cancel hint').click();
  await expect(caption(page)).toHaveCount(0);
  await expect(page.getByText('Unranked')).toHaveCount(0);
});

test('rewind takes a turn back, shows it beside the best, and the retried run is saved', async ({
  game,
  page,
}) => {
  await game.start(2);
  await expect(action(page, 'Rewind')).toBeDisabled();
  const before = await game.advance(20);
  await game.fire(464, 270);
  await game.finishTurn();
  await action(page, 'Rewind').click();
  expect(await game.view()).toEqual(before);
  await hear(game, /Your shot \(dots\): .*Best found \(arrows\)/);
  await page.keyboard.press('Space');
  const retried = await game.advance(30);
  await game.open();
  await game.closePanel();
  await game.button('Continue Classic').click();
  await expect(page.getByText('Unranked')).toBeVisible();
  expect(await game.view()).toEqual(retried);
});

test('the last shot of a lost run can be taken again', async ({ game }) => {
  await game.start();
  await game.loseRun();
  await expect(game.button('Rewind')).toBeVisible();
  await game.page.keyboard.press('z');
  await expect(game.screen()).toHaveCount(0);
  await expect(game.hud('Shots')).toHaveText('1');
  await game.loseRun();
  await expect(game.screen()).toContainText('Unranked');
  await expect(game.screen()).not.toContainText('best score');
});
