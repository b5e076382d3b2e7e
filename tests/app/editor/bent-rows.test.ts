import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pegShape } from '../../../src/rules/shadow-bounce/board';
import { cornersOf } from '../../../src/rules/shapes';
import { add, distance } from '../../../src/rules/vector';
import { pegPlugin, tools } from './peg-tools';

/** A hundredth of a pixel. */
const SEAMLESS = 0.01;

/** The most by which either corner of a brick's end misses the next brick's. */
function widestSeam(row) {
  const corners = row.map((peg) => cornersOf(pegShape(peg)).map((corner) => add(peg, corner)));
  const seams = corners
    .slice(1)
    .map(
      (own, index) => own.flatMap((a) => corners[index].map((b) => distance(a, b))).sort((a, b) => a - b)[1],
    );
  return Math.max(...seams);
}

const arc = (type) => tools().keys('a', type).drag([208, 304], [464, 352]);

test('any arc or circle of bricks, of any size and either direction, has no seam', () => {
  const near = fc.tuple(fc.integer({ min: 440, max: 580 }), fc.integer({ min: 320, max: 450 }));
  const side = fc.integer({ min: 8, max: 60 });
  fc.assert(
    fc.property(
      fc.constantFrom(...'ac'),
      fc.constantFrom(...'23'),
      near,
      near,
      side,
      side,
      fc.integer({ min: 10, max: 270 }),
      (tool, type, from, to, width, height, sweep) => {
        const editing = tools()
          .keys(tool, type, 's')
          .set({ sweep })
          .type('Width', width)
          .type('Height', height);
        const row = editing.drag(from, to).pegs();
        expect(editing.complaint()).toBeUndefined();
        expect(widestSeam(tool === 'c' && row.length > 1 ? [...row, row[0]] : row)).toBeLessThan(SEAMLESS);
      },
    ),
    { seed: 15 },
  );
});

test('an arc of bricks runs from end to end of its drag, however gentle, in three decimals', () => {
  const row = tools().keys('a', '2').set({ sweep: 10 }).drag([16, 304], [1008, 304]).pegs();
  expect([row.length, Math.abs(row[0].bend)]).toEqual([31, 2048]);
  expect(distance(row[0], { x: 16, y: 304 })).toBeCloseTo(row[0].size.x / 2, 2);
  expect(pegPlugin.write({ name: 'A', pegs: row })).not.toMatch(/\.\d{4}/);
});

test.each([...'23'])('a row of type %s stays seamless through every edit, and through its file', (type) => {
  const editing = arc(type);
  const { length } = editing.pegs();
  const edits = {
    move: () => editing.keys('v').drag(editing.places()[2], [333, 401]),
    nudge: () => editing.keys('arrowleft', 'shift+arrowup'),
    turn: () => editing.keys(...'.'.repeat(25)),
    flip: () => editing.keys('f'),
    retype: () => editing.keys('6', '2', '3').run('Reflector'),
    duplicate: () => editing.keys('mod+d'),
    paste: () => editing.made.paste(editing.made.copy(true)),
  };
  for (const [name, edit] of Object.entries(edits)) {
    const steps = editing.history.past.value.length;
    edit();
    const { pegs } = pegPlugin.parse('A', pegPlugin.write(editing.history.present.value));
    expect(editing.history.past.value.length, name).toBeGreaterThan(steps);
    expect(widestSeam(pegs.slice(-length)), name).toBeLessThan(SEAMLESS);
  }
});

test.each([...'23'])(
  'with the mirror on, both rows of type %s are seamless, and turn opposite ways',
  (type) => {
    const pegs = tools().keys('a', type, 'm').drag([208, 304], [464, 352]).keys('.', '.').pegs();
    const [left, right] = [pegs.slice(0, pegs.length / 2), pegs.slice(pegs.length / 2)];
    expect(Math.max(widestSeam(left), widestSeam(right))).toBeLessThan(SEAMLESS);
    expect(right.map(({ angle }) => -angle)).toEqual(left.map(({ angle }) => angle));
  },
);

test('with the mirror on, a row that is its own image is laid once, and moves in one piece', () => {
  const editing = tools().keys('a', '2', 'm').drag([320, 304], [704, 304]);
  expect(editing.pegs()).toHaveLength(15);
  expect(widestSeam(editing.keys('v', 'shift+arrowleft', '.').pegs())).toBeLessThan(SEAMLESS);
});

test('one brick of a row selects the whole row, and a turn off the field is refused', () => {
  const editing = tools().keys('a', '2').drag([96, 16], [496, 16]).drag([608, 400], [800, 400]);
  expect(editing.choose(3).keys('w').chosen()).toHaveLength(15);
  editing.keys(...'.'.repeat(6));
  expect(editing.complaint()).toContain('off the field');
  expect(widestSeam(editing.pegs().slice(0, 15))).toBeLessThan(SEAMLESS);
});
