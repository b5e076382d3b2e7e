import { expect, test } from 'vitest';
import { SCENERY } from '../../../src/app/games/shadow-bounce/scenes';
import { blue, grey } from '../../support/boards';
import { tools } from './peg-tools';

const lantern = (x, y) => ({ ...grey(x, y), lantern: true });
const prism = (x, y) => ({ ...grey(x, y), prism: true });

test('a tool lays the kind, size and cord that the panel shows, and changes no peg that is there', () => {
  const editing = tools().drag([96, 96]).run('Lantern').type('Radius', 24).run('Hang').drag([320, 320]);
  expect(JSON.stringify(editing.pegs())).toBe(
    JSON.stringify([blue(96, 96), { ...grey(320, 320), size: 24, hang: { x: 320, y: 224 }, lantern: true }]),
  );
});

test('a kind keeps a shape that it comes in, and a second press takes the kind away', () => {
  const three = () =>
    tools(blue(100, 100), blue(200, 100, 'horizontal'), blue(300, 100, 'vertical')).keys('mod+a');
  const shapes = (label) =>
    three()
      .run(label)
      .pegs()
      .map(({ shape }) => shape);
  expect(shapes('Shade')).toEqual(['round', 'horizontal', 'vertical']);
  expect(shapes('Reflector')).toEqual(['horizontal', 'horizontal', 'vertical']);
  expect(shapes('Prism')).toEqual(['round', 'round', 'round']);
  expect(three().run('Shade').run('Shade').pegs()[2]).toEqual(grey(300, 100, 'vertical'));
});

test('only blue pegs become targets, and one that turns grey is a target no more', () => {
  const editing = tools(blue(100, 100), grey(200, 100)).keys('mod+a', 'x');
  expect(editing.pegs()).toEqual([{ ...blue(100, 100), target: true }, grey(200, 100)]);
  expect(editing.keys('4').pegs()[0]).toEqual(grey(100, 100));
});

test('a standard size is left unsaid, and a bend is never tighter than its brick allows', () => {
  const editing = tools(blue(100, 100), blue(300, 300, 'horizontal')).keys('mod+a');
  expect(editing.type('Radius', 30).type('Bend', -2).pegs()).toEqual([
    { ...blue(100, 100), size: 30 },
    { ...blue(300, 300, 'horizontal'), bend: -13 },
  ]);
  expect(editing.type('Width', 160).pegs()[1]).toMatchObject({ size: { x: 160, y: 24 }, bend: -51 });
  expect(editing.type('Radius', 16).type('Width', 32).type('Bend', 0).pegs()).toEqual([
    blue(100, 100),
    blue(300, 300, 'horizontal'),
  ]);
});

test('a press and a box find a peg by its true outline', () => {
  const bowl = { ...blue(500, 300, 'horizontal'), size: { x: 160, y: 10 }, bend: 60 };
  const editing = tools({ ...blue(200, 200), size: 48 }, { ...blue(262, 200), size: 8 }, bowl).keys('v');
  expect(editing.drag([250, 200]).chosen()).toEqual([0]);
  expect(editing.drag([555, 337]).chosen()).toEqual([2]);
  expect(editing.drag([500, 335]).chosen()).toEqual([]);
  expect(editing.drag([600, 400], [552, 335]).chosen()).toEqual([2]);
  expect(editing.drag([100, 100], [160, 160]).chosen()).toEqual([]);
  expect(editing.drag([100, 100], [170, 170]).chosen()).toEqual([0]);
});

test('large pegs are laid with no overlap, and are spread by the gaps between them', () => {
  expect(
    tools()
      .keys('l')
      .type('Radius', 40)
      .drag([96, 96], [288, 96])
      .places()
      .map(([x]) => x),
  ).toEqual([96, 176, 256]);
  const editing = tools({ ...blue(100, 100), size: 48 }, blue(200, 100), blue(400, 100)).keys('mod+a');
  expect(editing.run('Spread across').places()[1]).toEqual([266, 100]);
});

test('the lantern that is over the limit is pointed out', () => {
  const editing = tools().keys('g').run('Lantern').drag([96, 96], [560, 400]);
  expect(editing.findings()).toMatchObject([
    { words: 'A board can have only 64 pegs of this kind', pegs: [64] },
  ]);
});

test('the selected or pointed-at lantern shows the pegs that it sees and the lanterns that it reaches', () => {
  const editing = tools(
    lantern(300, 300),
    blue(350, 300),
    blue(400, 300),
    lantern(300, 500),
    lantern(900, 100),
  );
  const shown = () => editing.made.lightTrial.value?.light;
  expect(shown()).toBeUndefined();
  expect(editing.choose(0) && shown()).toMatchObject({ taken: [1], flashes: [{ lantern: 0, reached: [3] }] });
  editing.made.point({ x: 905, y: 100 });
  expect(shown()).toMatchObject({ taken: [], flashes: [{ lantern: 4, reached: [] }] });
});

test("a prism's beam comes from where its handle is dragged, and shows while a reflector is turned", () => {
  const mirror = { ...grey(600, 300, 'vertical'), angle: 40, reflector: true };
  const editing = tools(prism(300, 300), blue(300, 500), blue(583, 100), mirror).choose(0);
  const taken = () => editing.made.lightTrial.value.light.taken;
  expect(taken()).toEqual([1]);
  editing.drag([300, 240], [100, 300]);
  expect([taken(), editing.history.past.value]).toEqual([[], []]);
  editing.choose(3).keys('.');
  expect(taken()).toEqual([2]);
});

test("lanterns shine in the colours of the board's scene", () => {
  const { history, made } = tools(lantern(300, 300), blue(50, 50), lantern(500, 300));
  history.commit({ ...history.present.value, scene: 'tides' });
  const lights = [];
  const painter = new Proxy({}, { get: (_, call) => (part) => call === 'light' && lights.push(part.colour) });
  made.picture.value.paint(painter);
  expect(lights.filter(Boolean)).toEqual(SCENERY.tides.lanterns.slice(0, 2));
  expect(made.picture.value.backdrop).toBe(SCENERY.tides);
});
