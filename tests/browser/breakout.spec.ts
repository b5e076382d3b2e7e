import { writeFileSync } from 'node:fs';
import { expect, FULL_DETAIL, serve, test } from './fixtures';
import { openTab } from './lab';

test.use({ viewport: { width: 700, height: 400 } });

const brightness = ([red, green, blue]) => red + green + blue;

/** Keeps the paddle under the ball with the arrow keys, until something is so. */
async function rally(game, isDone) {
  let [view, held] = [await game.view(), null];
  while (!isDone(view)) {
    const gap = view.balls[0].x - view.paddle.x;
    const key = Math.abs(gap) < 30 ? null : gap < 0 ? 'ArrowLeft' : 'ArrowRight';
    if (held && key !== held) await game.page.keyboard.up(held);
    if (key && key !== held) await game.page.keyboard.down(key);
    held = key;
    view = await game.advance(4);
  }
  if (held) await game.page.keyboard.up(held);
}

test.describe(() => {
  test.use({ hasSound: true });

  test('real keys play from the splash screen to the results, with every cheat', async ({ game, page }) => {
    const press = async (key) => {
      await page.keyboard.press(key);
      return game.view();
    };
    await game.open();
    await game.closePanel();
    await game.button('Breakout').press('Enter');
    await expect(game.screen('Breakout')).toBeVisible();
    await game.audit('title');
    await page.keyboard.press('Enter');
    await game.seconds(1);
    await expect(game.screen('How to break out')).toContainText('3 lives');
    await game.audit('splash');
    await press('Escape');
    await game.button('Resume').press('Enter');
    await press('x');
    await expect(game.hud('Lives')).toHaveText('3');
    await expect(game.hud('Level')).toHaveText('1/12');

    await press('Space');
    await rally(game, ({ blocks }) => blocks <= 34);
    expect(await game.view()).toMatchObject({ lives: 3 });
    await game.seconds(0.75);
    await expect(game.hud('Score')).not.toHaveText('0');
    await expect(page.getByText('Unranked')).toHaveCount(0);

    expect(await press('r')).toMatchObject({ paddle: { x: 512 }, balls: [{ x: 512, held: true }] });
    await expect(page.getByText('Unranked')).toBeVisible();
    await press('l');
    expect(await press('Shift+L')).toMatchObject({ lives: 5 });
    expect(await press('7')).toMatchObject({ level: 6 });
    expect(await press('S')).toMatchObject({ phase: 'splash', level: 0, lives: 3, score: 0 });
    await page.mouse.click(5, 5);
    expect(await press('z')).toMatchObject({ phase: 'playing', powers: { slow: 840 } });
    await press('u');
    await game.advance(80);
    await press('9');
    for (let level = 9; level < 12; level++) {
      await press('c');
      await game.reach('Level cleared');
      await expect(game.hud('Level')).toHaveText(`${level}/12`);
      if (level === 9) await press('l');
      await press('ArrowUp');
    }
    await press('C');
    await game.reach('You won');
    await game.seconds(1);
    await expect(game.screen('You won')).toContainText('Lives left4Power-ups used1Score14,100');
    await game.audit('won');
    await press('h');
    await expect(game.screen('How to play')).toContainText('1–9 Load that level');
    await game.audit('help');
  });
});

test('S, pressed by a slip between A and D, can be undone; bound to Left, it is no cheat, even on a summary', async ({
  game,
  page,
}) => {
  await game.startGame('breakout');
  await page.keyboard.press('Space');
  const before = await game.advance(150);
  await page.keyboard.press('s');
  await page.keyboard.press('c');
  expect(await game.view()).toMatchObject({ phase: 'playing', score: 0 });
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(game.screen('Paused')).toBeVisible();
  expect(await game.view()).toEqual(before);
  await expect(page.getByText('Unranked')).toHaveCount(0);

  await game.button('Help').last().click();
  await game.button('Controls').click();
  await game.button('Left, key: ←').click();
  await page.keyboard.press('s');
  await game.button('Back').click();
  await game.button('Keys').click();
  await expect(game.screen()).toContainText('Clear the level');
  await expect(game.screen()).not.toContainText('splash screen');
  await game.button('Back').click();
  await game.button('Resume').click();
  await game.countDown();
  await page.keyboard.press('c');
  await game.reach('Level cleared');
  await page.keyboard.press('s');
  await expect(game.hud('Level')).toHaveText('2/12');
});

test('the mouse moves the paddle at once and serves, and a lost run is recorded', async ({ game, page }) => {
  await game.startGame('breakout');
  await page.mouse.move(...(await game.onScreen(250, 400)));
  expect((await game.advance(1)).paddle.x).toBeCloseTo(250, -1);
  for (let lives = 3; lives > 0; lives--) {
    await game.fire(512, 400);
    // Beside the field, the pointer still steers.
    await page.mouse.move(1, 200);
    expect(await game.advance(2)).toMatchObject({ lives, paddle: { x: 69 }, balls: [{ held: false }] });
    await page.evaluate((left) => {
      while (window.shadowBounce.advance(1).lives === left);
    }, lives);
  }
  await game.reach('You lost');
  await game.button('Title screen').click();
  await expect(game.screen('Breakout').getByRole('button', { name: /^Best \d+/ })).toBeVisible();
});

test('a run continues after a reload, and its link opens in a page that was showing another game', async ({
  game,
  page,
}) => {
  await game.startGame('breakout');
  await page.keyboard.press('Space');
  for (const x of [300, 420, 380, 640]) {
    await page.mouse.move(...(await game.onScreen(x, 400)));
    await game.advance(25);
  }
  const before = await game.view();
  await game.button('Pause').click();
  await game.open();
  await game.closePanel();
  await game.screen('Breakout').getByRole('button', { name: 'Continue' }).click();
  await expect.poll(game.view).toEqual(before);

  await game.button('Pause').click();
  await game.button('Replay').click();
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  await game.start();
  await page.evaluate((hash) => Object.assign(location, { hash }), new URL(link).hash);
  await game.button('Watch').click();
  await page.locator('.replay-bar').waitFor();
  expect(await game.advance(before.tick)).toEqual(before);
  await game.button('Close replay').click();
  await game.button('Beat it').click();
  await game.seconds(0.5);
  await expect(game.hud('Level')).toHaveText('1/12');
});

test.describe(() => {
  test.use(FULL_DETAIL);

  test('a shade block shows only its shadow, a block cracks, and 1,200 blocks take at most 12 draw calls', async ({
    game,
    page,
  }) => {
    await game.startGame('breakout');
    await game.load(['9', ...Array(12).fill('.'), '.....H..........'].join('\n'));
    await game.seconds(1.25);
    // Each place is followed by its mirror image on the open side.
    const [front, open, behind, beyond] = (
      await game.coloursAt([330, 488], [694, 488], [315, 430], [709, 430])
    ).map(brightness);
    expect(front / open).toBeGreaterThan(0.85);
    expect(behind / beyond).toBeLessThan(0.65);

    await game.drop({ 'cracks.txt': '2' });
    await expect(game.hud('Blocks')).toHaveText('1');
    await game.seconds(1.25);
    const line = Array.from({ length: 200 }, (_, index) => [250 + index, 114]);
    const contrast = async () => {
      const levels = (await game.coloursAt(...line)).map(brightness);
      return Math.max(...levels) - Math.min(...levels);
    };
    expect(await contrast()).toBeLessThan(40);
    await page.keyboard.press('Space');
    await game.advance(110);
    await game.seconds(0.75);
    expect(await contrast()).toBeGreaterThan(100);

    await game.drop({ 'full.txt': `${'1P2E3S4H59'.repeat(4)}\n`.repeat(30) });
    await expect(game.hud('Blocks')).toHaveText('1,080');
    await game.seconds(1);
    await game.expectFewDrawCalls();
  });
});

test("the panel has Breakout's own tuning, and a faulty level leaves the run alone", async ({
  game,
  page,
}) => {
  await game.open('?debug&game=breakout');
  await openTab(page, 'Presets');
  await game.button('Gentle').click();
  await openTab(page, 'Tools');
  await page.getByRole('checkbox', { name: 'Bodies' }).check();
  await page.getByRole('checkbox', { name: 'Predicted path' }).check();
  await game.button('Drop a power-up').click();
  await game.frames(2);
  await game.drop({ 'bad.txt': '11\n1?' });
  await expect(page.getByRole('alert')).toContainText('bad.txt, line 2, column 2');
  expect(await game.view()).toMatchObject({ paddle: { width: 198 }, drops: [{}], blocks: 36 });
});

test('play --game serves a level of that game', async ({ game }, info) => {
  writeFileSync(info.outputPath('mine.txt'), '1 2 3');
  const server = await serve(info.outputPath('mine.txt'), '--game', 'breakout');
  try {
    await game.open(server.url);
    await expect(game.hud('Blocks')).toHaveText('3');
  } finally {
    server.stop();
  }
});
