import { describe, expect, test } from 'vitest';
import { pegShape } from '../../../src/rules/shadow-bounce/board';
import { parOf } from '../../../src/rules/shadow-bounce/modes/stars';
import { rules } from '../../../src/rules/shadow-bounce/rules';
import { pointOnArc } from '../../../src/rules/shapes';
import { blue, blues, board, grey } from '../../support/boards';
import { scenario } from './scenario';

const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
const withPegs = (...pegs) => scenario({ boards: [board(...pegs, { ...blue(20, 20), target: true })] });

describe('shapes', () => {
  test("a size is a round peg's radius, or a brick's width and height", () => {
    const game = withPegs(
      { ...blue(200, 200), size: 40 },
      { ...blue(400, 200, 'vertical'), size: { x: 10, y: 90 } },
    );
    expect(
      game
        .bodies()
        .staticSolids.solids()
        .slice(0, 2)
        .map(({ shape }) => shape),
    ).toEqual([
      { kind: 'circle', radius: 40 },
      { kind: 'box', width: 10, height: 90 },
    ]);
  });

  test.each([
    ['horizontal', 50, 0, [50, 50]],
    ['horizontal', -50, 0, [50, -50]],
    ['horizontal', 50, 90, [-50, 50]],
    ['vertical', 50, 0, [50, -50]],
  ])(
    'the ring of a %s brick with the bend %d, turned by %d, passes %j after a quarter',
    (shape, bend, angle, point) => {
      expect(pointOnArc(pegShape({ shape, bend, angle }), 25 * Math.PI)).toEqual(near(...point));
    },
  );

  test("a portal's mouth grows with it", () => {
    const game = withPegs({ ...grey(200, 200), size: 40, portal: 1 }, { ...grey(400, 200), portal: 1 });
    expect(
      game
        .bodies()
        .sensors.slice(1)
        .map(({ shape }) => shape.radius),
    ).toEqual([20, 8]);
  });
});

test.each([1, 2, 3])('with seed %i the targets are red, and no other peg is', (seed) => {
  const pegs = blues(30).map((peg, id) => (id === 4 || id === 17 ? { ...peg, target: true } : peg));
  const game = scenario({ seed, boards: [board(...pegs)] });
  expect([game.standing('red'), game.standing('green').length]).toEqual([[4, 17], 1]);
});

describe('cords', () => {
  const ROPE = [100, 200, 500, 300].map((x) => ({ ...blue(x, 300), rope: 1 }));
  const cordsOf = (game) => game.bodies().hanging.cords;

  test('a peg hangs from its point by a cord as long as the distance to it, at rest', () => {
    const game = withPegs({ ...blue(330, 340), hang: { x: 300, y: 300 } });
    expect(cordsOf(game)).toMatchObject({
      resting: [{ start: { x: 300, y: 300 }, bobs: [{ id: 0 }], end: null, lengths: [50] }],
      swinging: [],
    });
  });

  test('pegs of one number are strung in file order, and the first and last are fixed', () => {
    const other = [600, 700, 800].map((x) => ({ ...blue(x, 500), rope: 9 }));
    const game = withPegs(ROPE[0], other[0], ROPE[1], other[1], ROPE[2], other[2], ROPE[3]);
    expect(cordsOf(game).resting).toMatchObject([
      { start: { x: 100 }, bobs: [{ id: 2 }, { id: 4 }], end: { x: 300 }, lengths: [100, 300, 200] },
      { bobs: [{ id: 3 }] },
    ]);
    expect(
      game
        .bodies()
        .staticSolids.solids()
        .map(({ id }) => id),
    ).toEqual([0, 1, 5, 6, 7]);
  });

  test('a destroyed peg leaves a knot that nothing hits', () => {
    const game = withPegs(...ROPE);
    game.state.pegs[1].colour = 'blue';
    game.fire();
    game.strike(1);
    expect([cordsOf(game).resting[0].bobs.length, game.bodies().movers[0].isStoppedBy(1)]).toEqual([
      2,
      false,
    ]);
    expect(rules.view(game.state).hanging.map(({ id }) => id)).toEqual([0, 2, 3]);
  });

  test('a lantern flashes from where it has swung to, between shots too', () => {
    const game = withPegs(
      { ...grey(300, 300), hang: { x: 300, y: 100 }, lantern: true },
      blue(520, 260),
      blue(200, 300),
    );
    const [cord] = cordsOf(game).resting;
    const bobs = [{ ...cord.bobs[0], at: { x: 420, y: 260 } }];
    rules.resolve(game.state, { cords: { resting: [], swinging: [{ ...cord, bobs }] } });
    expect([rules.view(game.state).hanging, rules.skip(game.state, 5)]).toEqual([
      [{ id: 0, x: 420, y: 260 }],
      false,
    ]);
    game.fire();
    game.strike(0);
    expect(game.state.pegs.map(({ standing }) => standing)).toEqual([true, false, true, true]);
  });

  test('a board with no cord has nothing of them in its tick lines or bodies', () => {
    const game = scenario();
    expect(['hanging' in rules.view(game.state), game.bodies().hanging]).toEqual([false, undefined]);
  });
});

describe("a board's settings", () => {
  const BOARDS = [
    { ...board(blue(500, 300)), shots: 3, par: 2, power: 'fire', isDark: true },
    { ...board(blue(500, 300)), shots: 14 },
  ];
  const valuesIn = ({ state }) => [state.shots, state.power, state.isDark];

  test("are Adventure's values for that board", () => {
    const game = scenario({ mode: 'adventure', boards: BOARDS });
    expect([...valuesIn(game), parOf(game.state)]).toEqual([3, 'fire', true, 2]);
    game.fire();
    game.strike(0);
    game.leave();
    expect([game.state.phase, game.state.shots]).toEqual(['summary', 14]);
    game.send({ type: 'continue' });
    expect([...valuesIn(game), parOf(game.state)]).toEqual([14, 'multiball', false, 14]);
  });

  test('change nothing in Classic', () => {
    expect(valuesIn(scenario({ boards: BOARDS }))).toEqual([20, 'multiball', false]);
  });
});
