import { expect, test } from './fixtures';

test('one press starts the first board, and one goes on with the run played last', async ({ game, page }) => {
  await game.open('./');
  await expect(game.button('Play Adventure, board 1')).toBeFocused();
  for (const [button, mode, board] of [
    ['Play Adventure, board 1', 'Adventure', 'First Bloom'],
    ['Play Classic', 'Classic', 'Sunrise'],
    ['Continue Adventure', 'Adventure', 'First Bloom'],
  ]) {
    await game.button(button).click();
    await expect(page.locator('.hud').first()).toContainText(board);
    await game.fire(400, 300);
    await game.open('./');
    await expect(game.button(`Continue ${mode}`)).toBeFocused();
  }
});

test.describe('on an upright phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  /** The middle of an element, in the field's pixels, and moved by so many of the page's. */
  async function placeOf(game, selector, across = 0) {
    const [field, box] = [await game.field(), await game.page.locator(selector).boundingBox()];
    const scale = 1024 / field.width;
    return [(box.x + box.width / 2 + across - field.x) * scale, (box.y + box.height / 2 - field.y) * scale];
  }

  test('strokes below the field add up to an aim, and only Fire fires it', async ({ game }) => {
    await game.start();
    const { touch } = game;
    expect(await game.field()).toMatchObject({ x: 0, width: 360 });
    const [from, to] = [await placeOf(game, '.aim-slide'), await placeOf(game, '.aim-slide', -40)];
    const fire = await placeOf(game, '.fire');
    for (const [start, end] of [
      [from, to],
      [fire, from],
    ]) {
      await touch('touchStart', start);
      await touch('touchMove', end);
      await touch('touchEnd');
    }
    expect((await game.view()).shots).toBe(20);

    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchStart', to, fire);
    await touch('touchEnd', null, fire);
    const [{ vx, vy }] = (await game.view()).balls;
    expect((Math.atan2(vx, vy) * 180) / Math.PI).toBeCloseTo(12 - 80 / 4, 1);
  });

  test('a finger on the field is magnified above it, for as long as lifting would fire', async ({
    game,
    page,
  }) => {
    await game.start();
    const lens = page.locator('.magnifier');
    const after = async (...touch) => {
      await game.touch(...touch);
      await expect.poll(() => game.frames(1).then(() => lens.count())).toBe(Number(touch[1]?.[1] < 768));
    };
    await after('touchStart', [300, 400]);
    expect((await lens.boundingBox()).y).toBeLessThan((await game.field()).y);
    await after('touchMove', [300, 1000]);
    await after('touchMove', [300, 500]);
    await after('touchEnd');
    expect((await game.view()).shots).toBe(19);
  });

  test('with one switch the whole pad fires, and on its side the phone has none', async ({ game, page }) => {
    await game.start();
    await game.choose('One switch', 'On');
    await expect(page.locator('.aim-slide')).toHaveCount(0);
    await game.touch('touchStart', await placeOf(game, '.track-pad', -100));
    expect((await game.view()).shots).toBe(19);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(game.button('Fire')).toBeHidden();
  });
});
