import { expect, test } from 'vitest';
import { inFlight, lantern, prism, reflector, shade } from './light';
import { at, strike } from './scenario';

const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const column = (count, x = 300) =>
  Array.from({ length: count }, (_, index) => at('blue', x, 200 + 50 * index));
const fromLeft = { ...strike(0), normal: { x: -1, y: 0 } };

/** The events of a strike on the first peg, from above unless another is given. */
function struck(pegs, contact = strike(0), options = {}) {
  const game = inFlight(pegs, options);
  game.tick(contact);
  const events = game.takeEvents();
  const ofType = (type) => events.filter((event) => event.type === type);
  return { game, ofType, beams: ofType('beam-cast'), taken: ofType('peg-destroyed').map(({ peg }) => peg) };
}

test('a strike sends a beam from the point of impact through the centre, to the edge of the field', () => {
  expect(struck([prism(300, 100)]).beams).toMatchObject([{ peg: 0, path: [near(300, 84), near(300, 768)] }]);
  const slanting = { ...strike(0), normal: { x: 0.8, y: -0.6 } };
  expect(struck([{ ...prism(400, 100), size: 30 }], slanting).beams[0].path).toEqual([
    near(424, 82),
    near(0, 400),
  ]);
});

test('a prism casts at most one beam a turn', () => {
  const { game } = struck([prism(300, 100)]);
  game.tick(fromLeft);
  expect(game.transcript()).toEqual(['peg-struck 0']);
  game.leave();
  game.fire();
  game.strike(0, 1);
  expect(game.transcript()).toContain('beam-cast 0');
});

test('a beam destroys the first six breakable pegs on its line, the nearest first', () => {
  const { ofType, beams, taken } = struck([prism(300, 100), ...column(8).reverse(), at('blue', 317, 150)]);
  expect(taken).toEqual([8, 7, 6, 5, 4, 3]);
  expect(beams).toMatchObject([{ firstSpared: 2, path: [near(300, 84), near(300, 768)] }]);
  expect(ofType('peg-destroyed')[0]).toMatchObject({ cause: 'beam', points: 10 });
  expect(struck([prism(300, 100), ...column(8)], strike(0), { tuning: { beamPegs: 2 } }).taken).toEqual([
    1, 2,
  ]);
});

test('a beam ends at a grey peg', () => {
  const { beams, taken } = struck([
    prism(300, 100),
    at('blue', 300, 200),
    at('grey', 300, 300),
    at('blue', 300, 400),
  ]);
  expect([taken, beams[0].path.at(-1)]).toEqual([[1], near(300, 284)]);
});

test('a beam that meets another prism sends one on from there, through its centre, with six pegs of its own', () => {
  const onward = [1, 2, 3].map((step) => at('blue', 309.6 + 30 * step, 560 + 40 * step));
  const { beams, taken } = struck([prism(300, 100), prism(309.6, 560), ...column(6), ...onward]);
  expect(beams.map(({ peg, path }) => [peg, path[0]])).toEqual([
    [0, near(300, 84)],
    [1, near(300, 547.2)],
  ]);
  expect(taken).toHaveLength(9);
});

test('two prisms cannot pass a beam back and forth', () => {
  const { beams } = struck([prism(300, 100), prism(300, 300), reflector(300, 500, 0)]);
  expect(beams.map(({ peg, path }) => [peg, path.at(-1)])).toEqual([
    [0, near(300, 284)],
    [1, near(300, 316)],
  ]);
});

test('a beam makes a lantern flash', () => {
  const { ofType } = struck([prism(300, 100), lantern(300, 500), at('blue', 380, 500)]);
  expect([ofType('lantern-flashed'), ofType('peg-destroyed')]).toMatchObject([
    [{ peg: 1 }],
    [{ peg: 2, cause: 'flash' }],
  ]);
});

test('a beam lifts the shade that it ends on', () => {
  const { game, taken } = struck([prism(300, 100), shade(300, 300, 'horizontal'), at('blue', 300, 400)]);
  expect([game.standing('grey'), taken]).toEqual([[0], []]);
});

test('a reflector turns a beam, which goes on destroying', () => {
  const turn = 400 - 12 * Math.SQRT2;
  const { beams, taken } = struck([prism(300, 100), reflector(300, 400, 45), at('blue', 700, turn)]);
  expect([beams[0].path, taken]).toEqual([[near(300, 84), near(300, turn), near(1024, turn)], [2]]);
});

test('a bent reflector turns a beam by its true curve', () => {
  const dome = { ...reflector(300, 400, 0), size: { x: 160, y: 20 }, bend: 90 };
  const [, hit, end] = struck([prism(300 + 100 * Math.SQRT1_2, 100), dome]).beams[0].path;
  expect([hit, end]).toEqual([near(370.71, 419.29), near(1024, 419.29)]);
});

test('a beam is reflected up to eight times in all', () => {
  const rows = [200, 300].flatMap((y) =>
    [2, 3, 4, 5].map((step) => ({ ...reflector(160 * step - 100, y, 0), size: { x: 160, y: 20 } })),
  );
  const slanting = { ...strike(0), normal: { x: -0.6, y: -0.8 } };
  const corners = (tuning) =>
    struck([prism(200, 250), ...rows], slanting, { tuning }).beams[0].path.length - 2;
  expect([corners({}), corners({ beamReflections: 2 })]).toEqual([8, 2]);
});

test('to a ball a reflector is any grey brick, and a prism counts as grey for rule 18', () => {
  const game = inFlight([reflector(300, 300, 0), prism(600, 300)]);
  game.tick(strike(0));
  expect(game.transcript()).toEqual(['peg-struck 0']);
  game.tick(strike(1));
  expect([game.state.balls[0].stall.greyStrikes, game.standing('grey')]).toEqual([2, [0, 1]]);
});
