import { expect, FULL_DETAIL, test } from './fixtures';
import { openTab } from './lab';

test.use(FULL_DETAIL);

const FRAMES_PER_SECOND = 30;
const [COLUMNS, ROWS] = [48, 36];

/** Runs in the page: each frame's relative luminance, on a coarse grid. */
function film([frames, rate, columns, rows]) {
  const copy = new OffscreenCanvas(columns, rows).getContext('2d', { willReadFrequently: true });
  copy.imageSmoothingQuality = 'high';
  const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return Array.from({ length: frames }, () => {
    window.testing.runFrames(1, 1000 / rate);
    copy.drawImage(document.querySelector('.field canvas'), 0, 0, columns, rows);
    const { data } = copy.getImageData(0, 0, columns, rows);
    return Array.from({ length: columns * rows }, (_, cell) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * linear(data[cell * 4 + channel]),
        0,
      ),
    );
  });
}

/** The frames at which a cell's luminance has swung the other way by a tenth or more. */
function swings(levels) {
  const found = [];
  let [low, high, heading] = [levels[0], levels[0], 0];
  levels.forEach((level, frame) => {
    [low, high] = [Math.min(low, level), Math.max(high, level)];
    const turn = (heading <= 0 && level - low >= 0.1 && 1) || (heading >= 0 && high - level >= 0.1 && -1);
    if (!turn) return;
    [low, high, heading] = [level, level, turn];
    found.push(frame);
  });
  return found;
}

/** The largest share of any ninth of the field, in any second, that flashes more than three times. */
function worstShare(frames) {
  const cells = frames[0].map((_, cell) => swings(frames.map((frame) => frame[cell])));
  let worst = 0;
  for (let start = 0; start < frames.length; start++) {
    const flashes = cells.map(
      (at) => at.filter((frame) => frame >= start && frame < start + FRAMES_PER_SECOND).length > 6,
    );
    const flashing = flashes.flatMap((isFlashing, cell) =>
      isFlashing ? [[cell % COLUMNS, Math.floor(cell / COLUMNS)]] : [],
    );
    for (let left = 0; left < COLUMNS; left += 2) {
      for (let top = 0; top < ROWS; top += 2) {
        const inside = flashing.filter(
          ([x, y]) => x >= left && x < left + COLUMNS / 3 && y >= top && y < top + ROWS / 3,
        );
        worst = Math.max(worst, inside.length / ((COLUMNS * ROWS) / 9));
      }
    }
  }
  return worst;
}

test('the flash meter catches a strobe', () => {
  const strobe = Array.from({ length: 60 }, (_, frame) =>
    Array(COLUMNS * ROWS).fill(frame % 8 < 4 ? 0.2 : 0.35),
  );
  expect(worstShare(strobe)).toBe(1);
});

const RING = Array.from({ length: 26 }, (_, index) => {
  const angle = 0.5 + (index * (2 * Math.PI - 1)) / 25;
  return `grey,${(512 + 110 * Math.sin(angle)).toFixed()},${(260 - 110 * Math.cos(angle)).toFixed()}`;
});
const CROWD = Array.from(
  { length: 180 },
  (_, index) =>
    `${index % 4 ? 'blue' : 'grey'},${60 + (index % 18) * 52 + (index % 36 < 18 ? 0 : 26)},${160 + Math.floor(index / 18) * 52}`,
);

/** Twenty lanterns among forty prisms, close enough for each chain and beam to light much of the field. */
const LIGHTS = Array.from(
  { length: 60 },
  (_, index) =>
    `grey,${37 + (index % 10) * 100 + (index % 20 < 10 ? 0 : 50)},${200 + Math.floor(index / 10) * 95},${index % 3 === 2 ? 'lantern' : 'prism'}`,
);

for (const [name, pegs, isHurried] of [
  ['a hurried chain of lanterns and beams', ['blue,20,20', ...LIGHTS], true],
  ['a fire ball rattling in a cage', ['blue,40,700', ...RING], false],
  ['a hurried fire ball rattling in a cage', ['blue,40,700', ...RING], true],
  ['hurried fire balls in a crowd', CROWD, true],
  ['the finale', ['blue,512,300', 'grey,400,400', 'grey,620,400'], false],
]) {
  test(`no large area flashes more than three times a second: ${name}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 400, height: 250 });
    await game.start();
    await game.load(pegs.join('\n'));
    await game.fireBall();
    if (isHurried) await page.keyboard.down('Space');
    const frames = await page.evaluate(film, [5 * FRAMES_PER_SECOND, FRAMES_PER_SECOND, COLUMNS, ROWS]);
    expect(worstShare(frames)).toBeLessThan(0.25);
  });
}

const LATE_STACK = [
  ...['Twin', 'Splitter', 'Cinder', 'Hot shot', 'Flint', 'Powder', 'Bellows', 'Wildfire', 'Touchpaper'],
  ...['Lamplighter', 'Wide wick', 'Relay', 'Afterglow', 'Ember', 'Halo', 'Roll call', 'Snuffer'],
  ...['Searchlight', 'Wall mirror', 'Tracer', 'Green star', 'Cut glass', 'Fork', 'Burning glass'],
];

test('no large area flashes more than three times a second: a late shot of a night run', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 250 });
  await game.open('?debug&mode=night&seed=1');
  await openTab(page, 'Tools');
  for (const label of LATE_STACK) await page.getByRole('combobox', { name: 'Grant' }).selectOption({ label });
  await page.getByRole('combobox', { name: 'Board' }).selectOption({ index: 10 });
  await game.closePanel();
  await game.expectFewDrawCalls();
  const reds = Number(await game.hud('Reds').textContent());
  await page.keyboard.down('Space');
  const frames = await page.evaluate(film, [3 * FRAMES_PER_SECOND, FRAMES_PER_SECOND, COLUMNS, ROWS]);
  expect(Number(await game.hud('Reds').textContent())).toBeLessThan(reds / 2);
  expect(worstShare(frames)).toBeLessThan(0.25);
});

test('no large area flashes more than three times a second: a wall of exploding blocks', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 250 });
  await game.startGame('breakout');
  await game.load(['9', '.', ...Array(12).fill('E'.repeat(16))].join('\n'));
  await page.keyboard.press('Space');
  const frames = await page.evaluate(film, [3 * FRAMES_PER_SECOND, FRAMES_PER_SECOND, COLUMNS, ROWS]);
  expect((await game.view()).blocks).toBe(1);
  expect(worstShare(frames)).toBeLessThan(0.25);
});

test('no large area flashes more than three times a second: rapid fire into a formation', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 250 });
  await game.open('?debug&game=invaders');
  await openTab(page, 'Presets');
  await game.button('Blitz').click();
  await game.closePanel();
  await page.keyboard.down('Space');
  const frames = await page.evaluate(film, [4 * FRAMES_PER_SECOND, FRAMES_PER_SECOND, COLUMNS, ROWS]);
  expect((await game.view()).score).toBeGreaterThan(3);
  expect(worstShare(frames)).toBeLessThan(0.25);
});
