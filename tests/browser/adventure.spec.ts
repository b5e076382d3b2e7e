import { expect, FULL_DETAIL, test } from './fixtures';

const tile = (game, name) => game.page.getByRole('button', { name: new RegExp(`^${name},`) });

async function openMap(game) {
  await game.open();
  await game.closePanel();
  await game.button('Adventure map').click();
  await game.screen('Adventure').waitFor();
}

/** Gives the player every board up to the last. */
function unlockAll(page) {
  return page.evaluate(() => {
    const names = [...document.querySelectorAll('.tile')].map((each) => each.ariaLabel.split(',')[0]);
    const data = Object.fromEntries(names.map((name) => [`adventure/${name}/cleared`, 1]));
    localStorage['shadow-bounce/trophies'] = JSON.stringify({ version: 1, data });
  });
}

async function takeHint(game) {
  await game.page.keyboard.press('c');
  await expect(async () => {
    await game.advance(0);
    expect(
      await game.page.locator('.caption:not(.touch-hint, .key-hint)').textContent({ timeout: 100 }),
    ).toContain('Best found');
  }).toPass({ intervals: [100] });
}

test.describe(() => {
  test.use({ hasSound: true });

  test('the first board is cleared, and after a reload the second is unlocked', async ({ game, page }) => {
    await openMap(game);
    await expect(tile(game, 'The Bowl')).toBeDisabled();
    await game.audit('map');
    await tile(game, 'First Bloom').click();
    await expect(game.hud('Shots')).toHaveText('10');
    while ((await game.hud('Reds left').textContent()) !== '0') {
      await takeHint(game);
      await page.keyboard.press('Space');
      await game.finishTurn();
    }
    await game.reach('Board cleared');
    await game.audit('cleared');
    await game.button('Next board').click();
    await expect(page.locator('.hud').first()).toContainText('The Bowl');

    await openMap(game);
    await expect(tile(game, 'First Bloom')).toHaveAccessibleName('First Bloom, 1 star');
    await expect(tile(game, 'The Bowl')).toBeFocused();
    await expect(tile(game, 'Tulips')).toBeDisabled();
  });
});

test('an Adventure run has its own help, and is saved beside a Classic one', async ({ game, page }) => {
  await game.start();
  await game.fire(400, 300);
  await game.finishTurn();
  const classic = await game.view();
  await openMap(game);
  await tile(game, 'First Bloom').click();
  await game.fire(20, 20);
  await game.finishTurn();
  await page.keyboard.press('h');
  await expect(game.screen('How to play')).toContainText('ten shots');
  for (const [button, board] of [
    ['Continue Adventure', 'First Bloom'],
    ['Continue Classic', '1/5'],
  ]) {
    await game.open();
    await game.closePanel();
    await game.button(button).click();
    await expect(page.locator('.hud').first()).toContainText(board);
  }
  expect(await game.view()).toEqual(classic);
});

test("a challenge is answered with the sender's power", async ({ game, page }) => {
  await openMap(game);
  await unlockAll(page);
  await openMap(game);
  await game.button('Flare').click();
  await tile(game, 'First Bloom').click();
  await game.fire(500, 300);
  await page.keyboard.press('p');
  await game.button('Replay').click();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Challenge link' }).inputValue());
  await page.evaluate((given) => Object.assign(location, { hash: given }), hash);
  await game.button('Beat it').click();
  await expect(page.locator('.caption:not(.touch-hint, .key-hint)')).toContainText('Green gives Flare');
});

test('in a duel the bot takes its own turn, and the player cannot take it', async ({ game, page }) => {
  await openMap(game);
  await game.button('Duel the bot').click();
  await tile(game, 'First Bloom').click();
  // This shot wins no shot back, so the launcher passes over.
  await game.fire(300, 200);
  await game.finishTurn();
  await expect(page.locator('.hud .figure', { hasText: 'The bot' })).toContainText('To shoot');
  await game.fire(500, 300);
  expect((await game.view()).balls).toEqual([]);
  expect((await game.advance(75)).balls).toHaveLength(1);
  await game.finishTurn();
  await game.seconds(1);
  await expect(game.hud('The bot')).not.toHaveText('0');
  await page.keyboard.press('p');
  await game.button('Replay').click();
  await expect(game.screen('Replay')).toContainText(/A duel of .*Both scores/);
});

test.describe(() => {
  test.use(FULL_DETAIL);

  test('in the Eclipse a far peg is hidden, a hint holds moving pegs still, and a chosen power is used', async ({
    game,
    page,
  }) => {
    await openMap(game);
    await unlockAll(page);
    await game.button('Back').click();
    await game.button('Adventure map').click();
    await game.button('Piercing ball').click();
    await tile(game, 'Totality').click();
    await expect(page.locator('.caption:not(.touch-hint, .key-hint)')).toContainText(
      'Green gives Piercing ball',
    );
    await game.seconds(1.25);
    await game.expectFewDrawCalls();
    const [near, far] = (await game.coloursAt([504, 186], [452, 684])).map((colour) => Math.max(...colour));
    expect([near > 120, far < 70]).toEqual([true, true]);
    await takeHint(game);
    const { tick } = await game.view();
    await game.seconds(0.5);
    expect((await game.view()).tick).toBe(tick);
  });
});
