import { expect, test } from 'vitest';
import { sagOf } from '../../../src/app/games/shadow-bounce/editor/hanging-curve';
import { CordSolver } from '../../../src/physics/cord-solver';
import { cordsOf } from '../../../src/rules/shadow-bounce/hanging-pegs';
import { distance } from '../../../src/rules/vector';
import { standardSetup } from '../../../src/sim/playable';
import { pegGame } from '../../../src/sim/shadow-bounce/playable';
import { blue, grey } from '../../support/boards';
import { tools } from './peg-tools';

/** Matter's links give under a rope's weight, by less than this share of its length. */
const STRETCH = 0.01;

const ropes = (editing) =>
  editing
    .pegs()
    .map(({ rope }) => rope ?? 0)
    .join('');
const hanging = (x, y, anchorX, anchorY) => ({ ...blue(x, y), hang: { x: anchorX, y: anchorY } });
const rope = (...xs) => xs.map((x) => ({ ...blue(x, 300), rope: 1 }));

/** How far any peg of a board's first cord has moved after ten seconds under the game's own solver, as a share of its length. */
function drift(pegs) {
  const [resting] = cordsOf(pegs).resting;
  const solver = new CordSolver();
  const { tuning } = standardSetup(pegGame, 0);
  let cord = resting;
  for (let tick = 0; tick < 600; tick++) cord = solver.swing(cord, tuning);
  const length = resting.lengths.reduce((sum, link) => sum + link);
  return Math.max(...cord.bobs.map(({ at }, index) => distance(at, resting.bobs[index].at))) / length;
}

test.each([
  [[208, 208], [816, 208], 0.2],
  [[816, 112], [304, 400], 0.35],
  [[400, 112], [592, 160], 1],
])('a rope from %j to %j with a sag of %d keeps its shape when it swings', (from, to, sag) => {
  const editing = tools().keys('o').set({ sag }).drag(from, to);
  const pegs = editing.pegs();
  const links = pegs.slice(1).map((peg, index) => distance(peg, pegs[index]));
  expect([editing.places()[0], editing.places().at(-1)]).toEqual([from, to]);
  expect(sagOf(pegs)).toBeCloseTo(sag, 3);
  expect(Math.max(...links) - Math.min(...links)).toBeLessThan(0.01);
  expect(links[0]).toBeGreaterThan(47);
  // At rest, equal weights each change the rope's slope by as much.
  const slopes = pegs.slice(1).map(({ x, y }, index) => (y - pegs[index].y) / (x - pegs[index].x));
  for (const [index, slope] of slopes.slice(1).entries())
    expect(slope - slopes[index]).toBeCloseTo(slopes[1] - slopes[0], 2);
  expect(drift(pegs)).toBeLessThan(STRETCH);
});

test('draping brings a strung arc, with a heavy peg on it, to where it hangs at rest', () => {
  const editing = tools().keys('a').set({ sweep: 180 }).drag([320, 208], [704, 208]).keys('j');
  editing.choose(3).type('Radius', 30);
  expect(drift(editing.pegs())).toBeGreaterThan(2 * STRETCH);
  expect(drift(editing.keys('d').pegs())).toBeLessThan(STRETCH);
});

test('a rope stays on the field, is straight if it is upright, and is of round pegs', () => {
  const low = tools().keys('2', 'o').set({ sag: 1 }).drag([208, 704], [816, 704]);
  expect(Math.max(...low.places().map(([, y]) => y))).toBeCloseTo(768, 1);
  expect(low.pegs().every(({ shape, rope }) => shape === 'round' && rope === 1)).toBe(true);
  expect(tools().keys('o').drag([96, 96], [96, 192]).places()).toEqual([
    [96, 96],
    [96, 144],
    [96, 192],
  ]);
  expect(tools().keys('o').drag([96, 96]).pegs()).toEqual([blue(96, 96)]);
});

test('each rope gets the lowest free number, and a tenth is refused', () => {
  const editing = tools().keys('o').set({ sag: 0 });
  for (let row = 1; row <= 10; row++) editing.drag([96, 64 * row], [144, 64 * row]);
  expect([ropes(editing), editing.complaint()]).toEqual([
    '112233445566778899',
    expect.stringContaining('9 ropes'),
  ]);
  expect(ropes(editing.choose(2, 3).keys('delete', 'o').drag([400, 96], [448, 96]))).toBe(
    '113344556677889922',
  );
});

test('a copy of a rope has its own number and the same order, and a copy of one of its pegs is on none', () => {
  const editing = tools(...rope(100, 200, 300))
    .choose(2, 0, 1)
    .keys('mod+d');
  expect(
    editing
      .places()
      .slice(3)
      .map(([x]) => x),
  ).toEqual([116, 216, 316]);
  editing.made.paste(editing.made.copy(false));
  expect(ropes(editing.choose(1).keys('mod+d'))).toBe('1112223330');
});

test('with the mirror on, a rope has a twin with its own number, unless it is its own image', () => {
  const laid = (from, to) => ropes(tools().keys('o', 'm').set({ sag: 0 }).drag(from, to));
  expect(laid([96, 96], [192, 96])).toBe('111222');
  expect(laid([464, 96], [560, 96])).toBe('111');
  // These two cross at a peg of each.
  expect(laid([464, 96], [560, 160])).toBe('111222');
  const pairs = tools(blue(100, 100), blue(200, 100), blue(924, 100), blue(824, 100));
  expect(ropes(pairs.keys('m').choose(0, 1).keys('j'))).toBe('1122');
});

test('stringing puts the round pegs in order across, and a rope left with one peg is pointed out', () => {
  const editing = tools(
    blue(300, 100),
    grey(500, 500, 'vertical'),
    hanging(100, 120, 100, 20),
    grey(200, 150),
  );
  expect(editing.keys('mod+a', 'j').pegs()).toEqual([
    { ...blue(100, 120), rope: 1 },
    grey(500, 500, 'vertical'),
    { ...grey(200, 150), rope: 1 },
    { ...blue(300, 100), rope: 1 },
  ]);
  editing.choose(0).keys('2').choose(2).run('Unstring');
  expect(editing.findings()).toMatchObject([{ words: 'This rope has only one peg', pegs: [3] }]);
});

test('an anchor goes with its peg when that is moved, flipped, copied or mirrored, and stays on the field', () => {
  const editing = tools(hanging(200, 200, 160, 100)).choose(0);
  expect(editing.drag([200, 200], [320, 16]).pegs()).toEqual([hanging(320, 100, 280, 0)]);
  expect(editing.keys('f').pegs()).toEqual([hanging(280, 100, 320, 0)]);
  expect(editing.keys('m', 'mod+d').pegs().slice(1)).toEqual([
    hanging(296, 116, 336, 16),
    hanging(728, 116, 688, 16),
  ]);
});

test('an anchor is dragged by itself, snaps to above its peg, and cannot go inside it', () => {
  const editing = tools(blue(203, 300)).choose(0).keys('h');
  expect(editing.drag([205, 206], [300, 100]).pegs()).toEqual([hanging(203, 300, 304, 96)]);
  expect(editing.drag([304, 96], [208, 130]).pegs()).toEqual([hanging(203, 300, 203, 128)]);
  expect(editing.drag([203, 128], [203, 300]).type('Cord', 50).pegs()).toEqual([hanging(203, 300, 203, 250)]);
  expect([editing.keys('h').pegs(), editing.complaint()]).toEqual([[blue(203, 300)], undefined]);
});

test('a peg has one way of moving, so a slide takes it off its cord', () => {
  expect(
    tools(hanging(200, 200, 200, 100))
      .choose(0)
      .run('Slide')
      .pegs(),
  ).toEqual([{ ...blue(200, 200), slide: { x: 64, y: 0, seconds: 6 } }]);
});
