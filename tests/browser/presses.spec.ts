import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 700, height: 400 } });

const LINK = readFileSync('tests/stored/boards-v1.link.txt', 'utf8').trim();

test.describe('with fingers', () => {
  test.use({ hasTouch: true });

  test('the tap that skips the finale presses nothing, nor does another within a second', async ({
    game,
    page,
  }) => {
    await game.start();
    await game.winOnePeg();
    await game.finishAnimations();
    const [field, button] = [await game.field(), await game.button('Play again').boundingBox()];
    const place = [
      ((button.x + button.width / 2 - field.x) * 1024) / field.width,
      ((button.y + button.height / 2 - field.y) * 768) / field.height,
    ];
    const tap = async () => {
      await game.touch('touchStart', place);
      await game.touch('touchEnd');
    };
    await game.button('Play again').tap();
    await game.fire(512, 300);
    await game.finishTurn();
    await game.holdClock();
    await tap();
    await game.frames(1, 700);
    await tap();
    await page.keyboard.press('Enter');
    await game.frames(1, 700);
    await expect(game.screen('You won').locator('.locked')).toHaveCount(2);
    await tap();
    await expect(game.screen()).toHaveCount(0);
  });

  test('one finger steers while another serves; a resumed ball waits, and the paddle stays put', async ({
    game,
    page,
  }) => {
    await game.startGame('breakout');
    await game.touch('touchStart', [300, 600]);
    await game.touch('touchStart', [300, 600], [900, 600]);
    await game.touch('touchEnd', null, [900, 600]);
    await game.touch('touchMove', [150, 600]);
    await expect.poll(async () => (await game.advance(1)).paddle.x).toBeCloseTo(150, -1);
    const before = await game.view();
    expect(before.balls).toMatchObject([{ held: false }]);
    await game.touch('touchEnd');

    await game.button('Pause').click();
    await game.finishAnimations();
    const { x, y } = await game.button('Resume').boundingBox();
    await page.mouse.click(x + 40, y + 20);
    await page.mouse.move(x + 42, y + 21);
    await expect(page.getByRole('timer')).toHaveText('3');
    await game.countDown();
    expect((await game.advance(1)).paddle).toEqual(before.paddle);
  });
});

test('a double click in the Library opens or deletes one board, and places no peg', async ({
  game,
  page,
}) => {
  const library = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes('library/'))
        .sort(),
    );
  await game.open('');
  await game.button('Editor').click();
  await page.locator('.editor').waitFor();
  await game.drop(Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`${name}.csv`, 'blue,100,700'])));
  await expect.poll(library).toHaveLength(4);
  const before = await library();
  for (const name of ['b', 'Back']) {
    await game.button('Library').click();
    await game.doubleClick(game.screen().getByRole('button', { name, exact: true }));
    await expect(game.screen()).toHaveCount(0);
  }
  expect(await library()).toEqual(before);
  await game.button('Library').click();
  await game.doubleClick(
    game
      .screen()
      .getByRole('button', { name: /^Delete/ })
      .first(),
  );
  expect(await library()).toHaveLength(3);
});

test("the browser's Back closes one screen at a time, and then leaves; arrows scroll Help", async ({
  game,
  page,
  site,
}) => {
  const entries = () => page.evaluate('history.length');
  await game.open(LINK);
  await game.screen().getByRole('button', { name: 'Remix' }).waitFor();
  await page.reload();
  await game.screen().getByRole('button', { name: 'Play', exact: true }).click();
  await game.historySettled();
  await page.evaluate("history.replaceState({ ...history.state, other: 'kept' }, '')");

  await page.keyboard.press('p');
  await game.screen().getByRole('button', { name: 'Help' }).click();
  await game.screen('How to play').waitFor();
  await page.setViewportSize({ width: 900, height: 300 });
  await page.keyboard.press('ArrowDown');
  expect(await page.locator('.screen').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  const most = await entries();
  await page.goBack();
  await expect(game.screen('Paused').getByRole('button', { name: 'Help' })).toBeFocused();
  for (let time = 0; time < 5; time++) await page.keyboard.press('p');
  await game.historySettled();
  await expect(game.screen()).toHaveCount(0);
  expect(await entries()).toBeLessThanOrEqual(most);
  expect(await page.evaluate('[location.href, history.state.other]')).toEqual([site, 'kept']);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
