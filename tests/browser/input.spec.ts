import { expect, test } from './fixtures';
import { padOf } from './pad';

const shotsFired = async (game) => 20 - (await game.view()).shots;
const sendKey = (page, init) =>
  page.evaluate((given) => {
    const event = new KeyboardEvent('keydown', { ...given, bubbles: true, cancelable: true });
    return { isLeftAlone: document.body.dispatchEvent(event) };
  }, init);

test('the keyboard alone starts a run, aims by tenths of a degree or by holding, and fires', async ({
  game,
  page,
}) => {
  await game.open();
  await game.closePanel();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowRight', 'KeyD', 'KeyA']) await page.keyboard.press(key);
  expect(await game.angleOfShot()).toBeCloseTo(0.2, 2);
  await game.start();
  await page.keyboard.down('ArrowLeft');
  await game.seconds(1);
  await page.keyboard.up('ArrowLeft');
  await game.seconds(1);
  expect(await game.angleOfShot('Enter')).toBeCloseTo(-38, -1);
});

test('the wheel steps the aim by a tenth of a degree, scrolls nothing, and a click then fires along it', async ({
  game,
  page,
}) => {
  await game.start();
  const [x, y] = await game.onScreen(512, 400);
  await page.mouse.move(x, y);
  const scrolls = await page
    .locator('.field canvas')
    .evaluate(
      (canvas, [clientX, clientY]) =>
        [1, 2, 3].map(() =>
          canvas.dispatchEvent(
            new WheelEvent('wheel', { clientX, clientY, deltaY: -120, bubbles: true, cancelable: true }),
          ),
        ),
      [x, y],
    );
  expect(scrolls).toEqual([false, false, false]);
  await page.mouse.click(x + 2, y);
  const [{ vx, vy }] = (await game.view()).balls;
  expect((Math.atan2(vx, vy) * 180) / Math.PI).toBeCloseTo(-0.3, 2);
});

test('movement goes by position and shortcuts by character; browser shortcuts are left alone', async ({
  game,
  page,
}) => {
  await game.start();
  // AZERTY has Q where A would be. Dvorak has L where P would be, and P where R would be.
  await sendKey(page, { code: 'KeyA', key: 'q' });
  await sendKey(page, { code: 'KeyQ', key: 'a' });
  await sendKey(page, { code: 'KeyP', key: 'l' });
  for (const init of [
    { code: 'KeyP', key: 'p', ctrlKey: true },
    { code: 'ArrowLeft', key: 'ArrowLeft', altKey: true },
    { code: 'KeyF', key: 'f', metaKey: true },
    { code: 'F5', key: 'F5' },
  ]) {
    expect(await sendKey(page, init)).toEqual({ isLeftAlone: true });
  }
  expect(await game.angleOfShot()).toBeCloseTo(-0.1, 2);
  await sendKey(page, { code: 'KeyR', key: 'P' });
  await expect(game.screen('Paused')).toBeVisible();
  await sendKey(page, { code: 'KeyP', key: 'з' });
  await expect(game.screen()).toHaveCount(0);
});

test('a button released off the field, or outside the window, does not fire', async ({ game, page }) => {
  await game.start();
  for (const [x, y] of [
    [5, 200],
    [-50, -50],
  ]) {
    await page.mouse.move(...(await game.onScreen(400, 300)));
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
  }
  expect(await shotsFired(game)).toBe(0);
});

test('a click on a button fires no shot, and Space then fires without pressing it again', async ({
  game,
  page,
}) => {
  await game.start();
  await game.button('Pause').click();
  await game.button('Resume').click();
  await game.button('Music').click();
  expect(await shotsFired(game)).toBe(0);
  await page.keyboard.press('Space');
  expect(await shotsFired(game)).toBe(1);
  await expect(game.button('Music')).toHaveAttribute('aria-pressed', 'false');
});

test('holding hurries a turn, and letting go after it ends does not fire', async ({ game, page }) => {
  await game.start();
  await game.fire(512, 10);
  await page.mouse.down();
  await game.seconds(1);
  expect((await game.view()).tick).toBeGreaterThan(150);
  await game.finishTurn();
  await page.mouse.up();
  expect((await game.view()).balls).toEqual([]);
});

test('restart begins a new run, and can be undone', async ({ game, page }) => {
  await game.start();
  await game.fire(400, 300);
  const before = await game.advance(5);
  await game.button('Restart').click();
  expect(await game.view()).toMatchObject({ tick: 0, shots: 20 });
  await game.button('Restart').click();
  await game.button('Undo').click();
  await expect.poll(game.view).toEqual(before);
  await expect(page.getByRole('application')).toBeFocused();
});

test('the fullscreen button enters fullscreen', async ({ game, page }) => {
  await game.start();
  await game.button('Fullscreen').click();
  await expect.poll(() => page.evaluate('document.fullscreenElement !== null')).toBe(true);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a drag aims and its release fires; sliding off or a second finger cancels; nothing scrolls', async ({
    game,
    page,
  }) => {
    await game.start();
    const { touch } = game;
    await touch('touchStart', [500, 400]);
    await touch('touchMove', [500, 1100]);
    await touch('touchEnd');
    await touch('touchStart', [500, 400]);
    await touch('touchStart', [500, 400], [600, 400]);
    await touch('touchMove', [100, 400], [900, 400]);
    await touch('touchEnd');
    expect(await shotsFired(game)).toBe(0);
    expect(await page.evaluate('[scrollX, scrollY, visualViewport.scale]')).toEqual([0, 0, 1]);

    await touch('touchStart', [100, 400]);
    await touch('touchMove', [812, 432]);
    expect(await shotsFired(game)).toBe(0);
    await touch('touchEnd');
    expect((await game.view()).balls).toMatchObject([{ vx: expect.closeTo(6, 1), vy: expect.closeTo(8, 1) }]);
  });
});

test('a gamepad works the menus, aims and fires', async ({ game, page }) => {
  const { hold, tap } = padOf(game);
  await game.open();
  await game.closePanel();
  await tap('a');
  await hold(null, [1, 0]);
  await game.seconds(1);
  await tap('a');
  expect((await game.view()).balls[0].vx).toBeGreaterThan(4);

  await tap('start', 'down', 'down', 'a');
  await expect(game.button('Back')).toBeFocused();
  const speed = page.getByRole('slider', { name: 'Game speed' });
  await tap('up', 'right');
  await expect(game.button('Open the lab')).toBeFocused();
  await tap('left', 'up');
  await expect(speed).toBeFocused();
  await tap('right');
  await expect(speed).toHaveValue('1.1');
  await tap('b', 'b');
  await expect(game.screen()).toHaveCount(0);

  // Beside the lab, Settings has only one column.
  for (const [panels, ...way] of [
    [1, 'up', 'right'],
    [0, 'up'],
  ]) {
    await tap('start', 'down', 'down', 'a', ...way, 'a');
    await expect(page.locator('.debug-panel')).toHaveCount(panels);
  }
});

test("a double click on a screen's button fires no shot", async ({ game, page }) => {
  await game.start();
  await game.button('Pause').click();
  await game.finishAnimations();
  const { x, y } = await game.button('Resume').boundingBox();
  await game.holdClock();
  await page.mouse.dblclick(x + 40, y + 30);
  await expect(game.screen()).toHaveCount(0);
  expect(await shotsFired(game)).toBe(0);
});

test('after a button is pressed by keyboard, aiming gives Space back to the game', async ({ game, page }) => {
  await game.start();
  await game.button('Music').press('Enter');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  expect(await shotsFired(game)).toBe(1);
});
