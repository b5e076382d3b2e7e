import { expect, type Page, test } from '@playwright/test';
import { build } from 'vite';
import { sees } from '../../src/rules/shadow-bounce/sight';
import { add, distance } from '../../src/rules/vector';

const SIGHT_RANGE = 240;
/** A line of sight that a move of this many pixels would open or close is too near a thing to call. */
const DOUBT = 3;
const LANTERN = { x: 512, y: 440 };

let page: Page;
let messages = [];

test.beforeAll(async ({ browser }) => {
  const entry = `${import.meta.dirname}/picture-harness.ts`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'harness' } },
  });
  page = await browser.newPage();
  page.on('console', (message) => message.type() === 'error' && messages.push(message.text()));
  await page.addScriptTag({ content: output[0].code });
});

test.afterAll(() => page.close());

test.afterEach(() => {
  expect(messages).toEqual([]);
  messages = [];
});

const peg = (x, y, extras) => ({ colour: 'blue', shape: 'round', x, y, ...extras });
const lantern = ({ x, y }) => peg(x, y, { colour: 'grey', lantern: true });
/** The only red, so that the rest stay blue. */
const FAR_TARGET = peg(30, 740, { target: true });
const brightness = ([red, green, blue]) => red + green + blue;
const square = (side) => (at) => ({ ...at, side });

/** A board's first state, with no peg turned green. */
async function stateOf(pegs) {
  const state = await page.evaluate((board) => harness.stateOf(board), {
    name: 'Test',
    scene: 'rooftops',
    pegs,
  });
  for (const each of state.pegs) if (each.colour === 'green') each.colour = 'blue';
  return state;
}

const coloursOf = (state, litLanterns, places) =>
  page.evaluate((given) => harness.coloursOf(...given), [{ ...state, litLanterns }, places]);

/** Pegs in a sunflower's pattern round the lantern, which never lines them up. */
function sunflower(count, spacing, extras) {
  return Array.from({ length: count }, (_, index) => {
    const [range, angle] = [spacing * Math.sqrt(index + 5), 2.4 * index];
    return peg(LANTERN.x + range * Math.cos(angle), LANTERN.y + range * Math.sin(angle), extras(index));
  });
}

/** A row of flush bent bricks round a centre, from one angle to another, clockwise from straight up. */
function bentRow(centre, bend, from, to, count) {
  return Array.from({ length: count }, (_, index) => {
    const angle = from + ((to - from) * (index + 0.5)) / count;
    return peg(centre.x + bend * Math.sin(angle), centre.y - bend * Math.cos(angle), {
      shape: 'horizontal',
      size: { x: (bend * (to - from)) / count, y: 20 },
      angle: (angle * 180) / Math.PI,
      bend,
    });
  });
}

const brick = (index) => ({
  shape: 'horizontal',
  size: { x: 24 + (index % 3) * 8, y: 12 },
  angle: 37 * index,
});
const CROWDS = {
  'round pegs': sunflower(190, 23, () => ({})),
  'small pegs and turned bricks': sunflower(150, 26, (index) => (index % 2 ? { size: 8 } : brick(index))),
  'bent bricks': [
    ...bentRow(LANTERN, 70, -0.7, 1.3, 1),
    ...bentRow({ x: 512, y: 610 }, 100, -0.7, 0.7, 3),
    ...bentRow(LANTERN, 140, 0, 2 * Math.PI, 22).filter((_, index) => index % 5 > 1),
    ...bentRow(LANTERN, 225, 0, 2 * Math.PI, 40),
  ],
};

for (const [name, crowd] of Object.entries(CROWDS)) {
  test(`a lantern lights just the pegs that the rules say it sees: ${name}`, async () => {
    const state = await stateOf([lantern(LANTERN), FAR_TARGET, ...crowd]);
    const isClearCut = (each) =>
      [DOUBT, -DOUBT]
        .flatMap((move) => [add(each.at, { x: move, y: 0 }), add(each.at, { x: 0, y: move })])
        .every((at) => sees(state, LANTERN, { ...each, at }) === sees(state, LANTERN, each));
    const judged = state.pegs
      .slice(2)
      .filter((each) => distance(each.at, LANTERN) <= SIGHT_RANGE && isClearCut(each));
    const places = judged.map(({ at }) => square(8)(at));
    const [dark, lit] = [await coloursOf(state, [], places), await coloursOf(state, [0], places)];
    const gains = (isSeen) =>
      judged.flatMap((each, index) =>
        sees(state, LANTERN, each) === isSeen ? brightness(lit[index]) / brightness(dark[index]) : [],
      );
    expect(Math.min(gains(true).length, gains(false).length)).toBeGreaterThan(10);
    expect(Math.min(...gains(true))).toBeGreaterThan(1.1);
    expect(Math.max(...gains(false))).toBeLessThan(1.02);
  });
}

test('a ring of bent bricks has no gap, and lets no light out', async () => {
  const [bend, count] = [90, 6];
  const state = await stateOf([
    lantern(LANTERN),
    FAR_TARGET,
    ...bentRow(LANTERN, bend, 0, 2 * Math.PI, count),
  ]);
  const circle = (range) =>
    Array.from({ length: 120 }, (_, step) => {
      const angle = (2 * Math.PI * step) / 120;
      return square(4)(add(LANTERN, { x: range * Math.sin(angle), y: -range * Math.cos(angle) }));
    });
  for (const [, , blue] of await coloursOf(state, [], [bend - 6, bend + 6].flatMap(circle)))
    expect(blue).toBeGreaterThan(130);
  const places = [...circle(bend + 40), ...circle(bend - 25)];
  const [dark, lit] = [await coloursOf(state, [], places), await coloursOf(state, [0], places)];
  const gains = lit.map((colour, index) => brightness(colour) - brightness(dark[index]));
  expect(Math.max(...gains.slice(0, 120))).toBeLessThan(0.5 * Math.min(...gains.slice(120)));
});

test('under 64 lanterns red is red, blue is blue, and the scene is not bleached', async () => {
  const cells = Array.from({ length: 64 }, (_, index) => ({
    x: 90 + 110 * (index % 8),
    y: 160 + 72 * Math.floor(index / 8),
  }));
  const beads = cells.map(({ x, y }, index) => peg(x + 36, y, index % 3 ? {} : { target: true }));
  const state = await stateOf([...cells.map(lantern), ...beads]);
  const gaps = cells.map(({ x, y }) => square(16)({ x: x + 72, y: y + 36 }));
  // Between the points of a red peg's star.
  const glass = beads.map(({ x, y }) => square(4)({ x: x + 7, y: y + 7 }));
  const colours = await coloursOf(state, [...cells.keys()], [...glass, ...gaps]);
  for (const [index, { target }] of beads.entries()) {
    const [red, green, blue] = colours[index];
    if (target) expect(red).toBeGreaterThan(1.5 * Math.max(green, blue));
    else expect(blue).toBeGreaterThan(1.5 * red);
  }
  const pale = colours.slice(beads.length).filter((colour) => Math.min(...colour) > 160);
  expect(pale.length, 'only the moon may be pale').toBeLessThan(3);
});
