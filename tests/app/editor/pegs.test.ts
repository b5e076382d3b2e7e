import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readForEditing } from '../../../src/app/features/editor/board-files';
import { COMMANDS } from '../../../src/app/games/shadow-bounce/editor/commands';
import { mirrored } from '../../../src/app/games/shadow-bounce/editor/edits';
import { placements } from '../../../src/app/games/shadow-bounce/editor/shapes';
import { readBoard } from '../../../src/formats/shadow-bounce/board-file';
import { t } from '../../../src/i18n/translate';
import { blue, grey } from '../../support/boards';
import { shownNotices, worded } from '../../support/words';
import { pegPlugin, points, tools } from './peg-tools';

test('an export is the exact original form, with no title, and imports as the same board', () => {
  const made = { name: '=SUM(A1)', pegs: [blue(100, 200), grey(30.5, 40, 'horizontal')] };
  const text = pegPlugin.write(made);
  expect(text).toBe('blue_peg,100,200\ngrey_peg_horizontal,30.5,40\n');
  expect(readBoard('=SUM(A1).csv', Buffer.from(text)).board).toEqual(made);
});

test('a peg is placed on the grid, or with snapping off on the pixel, and never twice on one spot', () => {
  expect(tools().drag([101, 203]).drag([99, 205]).keys('s').drag([301.4, 203]).places()).toEqual([
    [96, 208],
    [301, 203],
  ]);
});

test('a click selects, Shift adds and takes away, a box selects, and none of them is an edit', () => {
  const editing = tools(blue(101, 101), blue(200, 100), blue(300, 300)).keys('v');
  expect(editing.drag([105, 99], [106, 100]).chosen()).toEqual([0]);
  expect(editing.drag([300, 300], undefined, true).drag([101, 101], undefined, true).chosen()).toEqual([2]);
  expect(editing.drag([250, 50], [50, 150]).chosen()).toEqual([0, 1]);
  expect(editing.drag([600, 600]).chosen()).toEqual([]);
  expect(editing.history.past.value).toEqual([]);
});

test('with Add on, a click adds with no Shift, and the arrows are left to the cursor', () => {
  const editing = tools(blue(100, 100), blue(200, 100), blue(300, 300)).keys('v', 'n');
  expect(editing.drag([100, 100]).drag([300, 300]).chosen()).toEqual([0, 2]);
  expect([editing.made.key('arrowleft'), editing.keys('n').made.key('arrowleft')]).toEqual([false, true]);
});

test('a drag moves the selection as one step, keeps it on the field, and can be cancelled', () => {
  const editing = tools(blue(96, 96), blue(200, 100)).keys('v', 'mod+a');
  expect(editing.drag([200, 100], [0, 128]).places()).toEqual([
    [0, 124],
    [104, 128],
  ]);
  editing.made.press({ x: 104, y: 128 }, false);
  editing.made.drag({ x: 500, y: 500 });
  editing.made.cancel();
  expect([editing.history.shown.value.pegs[1].x, editing.history.past.value.length]).toEqual([104, 1]);
});

test('keys nudge, change the type, duplicate, flip and delete', () => {
  const editing = tools(blue(100, 100), blue(200, 150)).keys('v', ']', 'arrowright', 'shift+arrowup', '5');
  expect(editing.pegs()).toEqual([grey(101, 92, 'horizontal'), blue(200, 150)]);
  expect(editing.keys('mod+d', 'mod+d').places().slice(2)).toEqual([
    [117, 108],
    [133, 124],
  ]);
  expect(editing.keys('delete', 'mod+a', 'f').places()).toEqual([
    [200, 92],
    [101, 150],
    [184, 108],
  ]);
});

test('with the mirror on, placing, moving, retyping and deleting happen on both sides', () => {
  const editing = tools().keys('m').drag([512, 96]).drag([96, 208]);
  expect(editing.places()).toEqual([
    [512, 96],
    [96, 208],
    [928, 208],
  ]);
  expect(editing.keys('v', 'escape').drag([96, 208], [160, 240]).keys('4').pegs().slice(1)).toEqual([
    grey(160, 240),
    grey(864, 240),
  ]);
  expect(editing.keys('delete').places()).toEqual([[512, 96]]);
});

test('with the mirror on, a pair that is all selected stays a mirror image, and is cut and pasted whole', () => {
  const editing = tools().keys('m').drag([96, 208]).keys('v');
  const xs = () => editing.pegs().map(({ x }) => x);
  editing.drag([96, 208], [160, 208]);
  expect(xs()).toEqual([160, 864]);
  editing.drag([864, 208], [896, 208]).keys('shift+arrowright');
  expect([xs(), editing.chosen()]).toEqual([
    [136, 888],
    [0, 1],
  ]);
  editing.keys('mod+d');
  expect(xs()).toEqual([136, 888, 152, 872]);
  const text = editing.keys('escape', ']').made.copy(true);
  expect([text, xs()]).toEqual(['blue_peg,136,208\nblue_peg,888,208\n', [152, 872]]);
  editing.made.paste(`${text}grey_peg,300,300`);
  expect(xs()).toEqual([152, 872, 136, 888, 300, 724]);
});

test('with the mirror on, a twin turns and slides the other way, and keeps its own colour', () => {
  const editing = tools(blue(100.5, 300, 'vertical'), grey(923.5, 300, 'vertical')).keys('m', 'v', ']', '.');
  expect(editing.run('Slide').pegs()).toEqual([
    { ...blue(100.5, 300, 'vertical'), angle: 5, slide: { x: 64, y: 0, seconds: 6 } },
    { ...grey(923.5, 300, 'vertical'), angle: -5, slide: { x: -64, y: 0, seconds: 6 } },
  ]);
});

test('with the mirror on, no command makes a symmetrical board lopsided', () => {
  const half = [blue(100, 100, 'horizontal'), grey(180, 260), blue(330, 140, 'vertical')];
  const commands = [
    ...COMMANDS.selection,
    ...COMMANDS.alignment,

    ...COMMANDS.styles,
    ...COMMANDS.motion,
    ...COMMANDS.ropes,
  ];
  const lines = (pegs) =>
    pegPlugin
      .write({ name: 'A', pegs })
      .replace(/rope=\d/g, 'rope')
      .split('\n')
      .sort();
  for (const { label, run } of commands.filter((command) => t(command.label) !== 'Portals')) {
    for (const chosen of [
      [0, 1, 2],
      [4, 0, 2],
      [0, 1, 2, 3, 4, 5],
    ]) {
      const editing = tools(...half, ...half.map((peg) => mirrored(peg))).keys('m');
      editing.made.choose(chosen);
      run(editing.made);
      expect(lines(editing.pegs().map((peg) => mirrored(peg))), t(label)).toEqual(lines(editing.pegs()));
    }
  }
});

test('whatever is exported is imported again, with a warning if it will not play; other text is refused', () => {
  const imported = (text) =>
    worded(readForEditing({ name: 'A.csv', bytes: Buffer.from(text) }, readBoard, pegPlugin));
  for (const pegs of [[], [grey(100, 100)], [blue(50, 300), { ...grey(200, 300), portal: 1 }]]) {
    expect(imported(pegPlugin.write({ name: 'A', pegs }))).toEqual({
      board: { name: 'A', pegs },
      warnings: [expect.stringContaining('will not play yet')],
    });
  }
  expect(() => imported('A shopping list\n')).toThrow('A.csv');
  expect(() => imported('grey,1,1\ngrey,x,2')).toThrow('line 2');
});

test('aligning lines up edges, and spreading evens out centres', () => {
  const three = () => tools(blue(100, 100), blue(300, 400, 'vertical'), blue(120, 130)).keys('mod+a');
  expect(three().run('Left').places()).toEqual([
    [100, 100],
    [96, 400],
    [100, 130],
  ]);
  expect(
    three()
      .run('Middle')
      .places()
      .map(([, y]) => y),
  ).toEqual([250, 250, 250]);
  expect(
    three()
      .run('Spread across')
      .places()
      .map(([x]) => x),
  ).toEqual([100, 300, 200]);
});

test('lines, arcs and circles are evenly spaced, and never closer than asked', () => {
  const patterns = fc.record({
    spacing: fc.integer({ min: 24, max: 120 }),
    sweep: fc.integer({ min: 10, max: 340 }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom('line', 'arc', 'circle'),
      points,
      points,
      patterns,
      (shape, [x, y], [toX, toY], pattern) => {
        const laid = placements(shape, { x, y }, { x: toX, y: toY }, pattern);
        const gaps = laid.slice(1).map((at, index) => Math.hypot(at.x - laid[index].x, at.y - laid[index].y));
        expect(laid.length).toBeGreaterThan(0);
        expect(laid.every((at) => Number.isInteger(at.x + at.y))).toBe(true);
        // Each place is rounded to the pixel.
        expect(Math.min(...gaps)).toBeGreaterThan(pattern.spacing - 1.5);
        expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThan(3);
      },
    ),
  );
});

test('an arc joins the ends of its drag, and a grid is staggered', () => {
  const arc = tools().keys('a').drag([320, 320], [704, 320]).places();
  expect([arc[0], arc.at(-1), Math.max(...arc.map(([, y]) => y)) > 420]).toEqual([
    [320, 320],
    [704, 320],
    true,
  ]);
  expect(tools().keys('g').drag([96, 96], [192, 144]).places()).toEqual([
    [96, 96],
    [144, 96],
    [192, 96],
    [120, 144],
    [168, 144],
  ]);
});

test('cells from a spreadsheet paste, and faulty ones are refused by line with nothing changed', () => {
  const editing = tools(blue(100, 100));
  editing.made.paste('x\ty\ttype\r\n300\t200\tGray\r\n');
  expect(() => editing.made.paste('blue\t1\t2\nblue\t3\tfour')).toThrow('The pasted text, line 2');
  expect([editing.pegs(), editing.chosen()]).toEqual([[blue(100, 100), grey(300, 200)], [1]]);
});

test('no edit passes 2,000 pegs', () => {
  const editing = tools(
    ...Array.from({ length: 1500 }, (_, index) => blue(index % 1000, 100 + index / 4)),
  ).keys('mod+a', 'mod+d');
  expect(editing.pegs()).toHaveLength(1500);
  expect(shownNotices(editing.notices)[0].details[0]).toContain('2,000 pegs');
});

test('the arc tool can lay turned bricks, and the mirror turns them the other way', () => {
  const pegs = tools().keys('a', '2').run('Bend bricks').keys('r', 'm').drag([96, 320], [400, 320]).pegs();
  const half = pegs.length / 2;
  expect([pegs[0].angle, pegs[half - 1].angle, pegs[half].angle]).toEqual([60, -60, -60]);
});

test('pegs become portals, bumpers and movers, and an orbit moves with its pegs', () => {
  const editing = tools(blue(400, 300, 'vertical'), blue(600, 300)).keys('v', 'mod+a', '.');
  expect(editing.pegs()).toEqual([{ ...blue(400, 300, 'vertical'), angle: 5 }, blue(600, 300)]);
  const orbit = { x: 500, y: 308, seconds: 6 };
  expect(editing.run('Portals').run('Orbit').keys('shift+arrowdown').pegs()).toEqual(
    [400, 600].map((x) => ({ ...grey(x, 308), portal: 1, orbit })),
  );
  expect(editing.run('Slide').run('Bumper').pegs()[0]).toEqual({
    ...grey(400, 308),
    bumper: true,
    slide: { x: 64, y: 0, seconds: 6 },
  });
  expect(editing.run('Still').keys('1').pegs()[0]).toEqual(blue(400, 308));
});

test("an edit that would take an orbit's centre past its limit changes nothing", () => {
  const editing = tools({ ...blue(50, 300), orbit: { x: 2048, y: 300, seconds: 60 } });
  expect(editing.keys('v', 'mod+a', 'arrowright').places()).toEqual([[50, 300]]);
  expect(shownNotices(editing.notices)[0].details[0]).toContain('a course far off the field');
});

test('a board with a lone portal is not analysed', () => {
  const editing = tools(blue(50, 300), { ...grey(200, 300), portal: 1 });
  expect(editing.findings()).toMatchObject([{ words: 'This peg has no twin', pegs: [1] }]);
  editing.made.analysis.start();
  expect(shownNotices(editing.notices)[0].details).toEqual(['This peg has no twin']);
});
