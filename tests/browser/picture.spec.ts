import { expect, FULL_DETAIL, test } from './fixtures';
import { openTab } from './lab';

test.use(FULL_DETAIL);

const brightness = ([red, green, blue]) => red + green + blue;

for (const type of ['grey_peg', 'grey_peg_horizontal']) {
  test(`a ${type} casts a shadow, which moves with the ball`, async ({ game }) => {
    await game.start();
    await game.load(`blue_peg,60,700\n${type},600,200`);
    await game.seconds(1.25);
    // Each pair is a place behind the peg, and its mirror image on the open side.
    const [fromLauncher, fromBall] = [
      [
        [655, 305],
        [369, 305],
      ],
      [
        [690, 205],
        [334, 205],
      ],
    ];
    const shade = async (pair) => {
      const [behind, open] = (await game.coloursAt(...pair)).map(brightness);
      return behind / open;
    };
    expect(await shade(fromLauncher)).toBeLessThan(0.65);
    expect(await shade(fromBall)).toBeGreaterThan(0.8);
    await game.fire(512, 400);
    await game.frames(1, 250);
    expect(await shade(fromLauncher)).toBeGreaterThan(0.8);
    expect(await shade(fromBall)).toBeLessThan(0.65);
  });
}

test('a red peg is red, and carries a mark', async ({ game }) => {
  await game.start();
  await game.load('blue_peg,200,600');
  await game.seconds(1.25);
  const [[red, green, blue], mark] = await game.coloursAt([192, 606], [200, 600]);
  expect(red).toBeGreaterThan(3 * Math.max(green, blue));
  expect(Math.min(...mark)).toBeGreaterThan(200);
});

test('2,000 pegs and a shot in flight take at most 12 draw calls', async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await game.start();
  const pegs = Array.from(
    { length: 2000 },
    (_, index) => `blue,${20 + (index % 50) * 20},${150 + Math.floor(index / 50) * 14}`,
  );
  await game.load(pegs.join('\n'));
  await game.fire(400, 300);
  await game.seconds(1);
  await game.expectFewDrawCalls();
});

test.describe('on a dense display', () => {
  test.use({ deviceScaleFactor: 2, hasPicture: false });

  test('the field fits any window, pixel for pixel, and nothing covers it', async ({ game, page }) => {
    await game.open('?debug&seed=1');
    await openTab(page, 'Presets');
    await game.button('Arcade').click();
    await game.closePanel();
    for (const [width, height] of [
      [1280, 720],
      [1024, 768],
      [700, 640],
      [800, 600],
      [560, 500],
      [390, 844],
      [844, 390],
      [320, 480],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      const field = await game.field();
      expect(field.width / field.height).toBeCloseTo(4 / 3, 2);
      expect(Math.max(field.width / width, field.height / height)).toBeGreaterThan(0.7);
      await expect(page.locator('.field canvas')).toHaveAttribute(
        'width',
        String(Math.round(field.width * 2)),
      );
      const parts = await page.locator('.hud .figure, .hud .badge, .toolbar > :visible').all();
      const boxes = [field, ...(await Promise.all(parts.map((part) => part.boundingBox())))];
      for (const [index, box] of boxes.entries()) {
        const isInWindow =
          box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
        expect(isInWindow, `${width} × ${height}: part ${index} is in the window`).toBe(true);
        expect(
          boxes.slice(0, index).filter((other) => overlap(box, other)),
          `${width} × ${height}`,
        ).toEqual([]);
      }
    }
  });
});

function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0.5 && down > 0.5;
}
