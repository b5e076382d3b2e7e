import { expect, test } from 'vitest';
import { duelScores } from '../../../src/rules/shadow-bounce/modes/duel';
import { starsOf } from '../../../src/rules/shadow-bounce/modes/stars';
import { modified } from '../../../src/rules/shadow-bounce/modifiers';
import { blue, blues, board, grey } from '../../support/boards';
import { exit, scenario, strike, touch } from './scenario';

/** A board of Adventure whose pegs have just these colours, by place; the rest are blue. A last red stands apart. */
function adventure(pegs, { reds = [], green, mode = 'adventure', ruleset, more = [], ...fields } = {}) {
  const game = scenario({
    mode,
    ruleset,
    boards: [{ ...board(...pegs, blue(1000, 20)), ...fields }, ...more],
  });
  for (const peg of game.state.pegs) {
    if (peg.colour !== 'grey')
      peg.colour =
        reds.includes(peg.id) || peg.id === pegs.length ? 'red' : peg.id === green ? 'green' : 'blue';
  }
  return game;
}

const styles = (game) => game.takeEvents().flatMap(({ style }) => style ?? []);
const wall = (x, y) => ({ kind: 'wall', mover: 0, at: { x, y }, normal: { x: 1, y: 0 }, speed: 5 });
const bricks = (count) =>
  Array.from({ length: count }, (_, index) => blue(100 + 32 * index, 500, 'horizontal'));

test('a board has ten shots and the mirror bounce, and is lost without them', () => {
  const game = adventure(blues(3));
  expect(game.bodies().config).toMatchObject({ bounce: 'mirror', restitution: 0.84 });
  for (let shot = 0; shot < 9; shot++) game.missTurn();
  expect([game.status(), game.state.ranked]).toEqual(['playing', true]);
  game.missTurn();
  expect(game.status()).toBe('lost');
});

test('after the last red peg the ball plays on, past where the bucket was, into a slot', () => {
  const game = adventure(blues(2));
  game.fire();
  game.strike(2);
  expect([game.status(), game.bodies().sensors]).toEqual(['playing', []]);
  game.strike(0);
  game.tick({ ...exit(0), at: { x: 512, y: 768 } });
  expect(game.transcript().slice(3)).toEqual([
    'last-red',
    'peg-struck 0',
    'peg-destroyed 0',
    'ball-left',
    'slot-scored',
    'board-cleared',
    'run-won',
  ]);
  expect(game.state.score).toBe(100 + 10 * 10 + 10_000 + 9 * 2500);
});

test('the next board has ten shots again, even after a clear with the last', () => {
  const game = adventure([], { more: [board(...blues(5))] });
  game.state.shots = 1;
  game.fire();
  game.strike(0);
  game.leave();
  expect(styles(game)).toEqual(['last-gasp']);
  game.send({ type: 'continue' });
  expect(game.state).toMatchObject({ board: 1, shots: 10, isFinale: false });
});

test('under ruleset 1 a turn of 2,000 points wins one free shot', () => {
  const game = adventure(blues(12), { ruleset: 1, reds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] });
  game.fire();
  for (let peg = 0; peg < 6; peg++) game.strike(peg);
  expect([game.state.score, game.state.shots]).toEqual([1700, 9]);
  for (let peg = 6; peg < 10; peg++) game.strike(peg);
  expect(game.transcript().filter((line) => line === 'free-shot')).toHaveLength(1);
  expect(game.state.shots).toBe(10);
});

test('stars are for clearing, for par, and for every peg', () => {
  const starsAfter = (misses, struck) => {
    const game = adventure(blues(1), { par: 2 });
    for (let miss = 0; miss < misses; miss++) game.missTurn();
    game.state.pegs[0].colour = 'blue';
    game.fire();
    game.tick(...struck.map((peg) => strike(peg, misses)));
    game.leave();
    return Object.values(starsOf(game.state));
  };
  expect(starsAfter(1, [1])).toEqual([true, true, false]);
  expect(starsAfter(2, [1, 0])).toEqual([true, false, true]);
  expect(starsAfter(0, [0])).toEqual([false, false, false]);
});

test.each([
  ['long-shot', [blue(100, 200), blue(400, 200)], [strike(0), strike(1)]],
  [null, [blue(100, 200), blue(399, 200)], [strike(0), strike(1)]],
  ['off-the-wall', [blue(0, 0), blue(200, 300)], [wall(12, 300), strike(1)]],
  [null, [blue(0, 0), blue(100, 300)], [wall(12, 300), strike(1)]],
  ['slide', bricks(7), [0, 1, 2, 3, 4, 5, 6].map((peg) => strike(peg))],
  [null, [...bricks(3), blue(0, 0), ...bricks(3)], [0, 1, 2, 3, 4, 5, 6].map((peg) => strike(peg))],
  ['pocket', blues(2), [strike(0), exit(0, ['bucket'])]],
  [null, blues(2), [strike(0), strike(1), exit(0, ['bucket'])]],
  ['pinball', [{ ...grey(9, 9), bumper: true }, blue(0, 0)], [strike(0), strike(0), strike(0), strike(0)]],
  [
    'looking-glass',
    [{ ...grey(9, 9), portal: 1 }, blue(0, 0), { ...grey(90, 9), portal: 1 }],
    [touch('portal 0'), strike(1)],
  ],
])('a style shot: %s (%#)', (style, pegs, contacts) => {
  const game = adventure(pegs, { reds: [1] });
  game.fire();
  for (const contact of contacts) game.tick(contact);
  expect(styles(game)).toEqual(style ? [style] : []);
});

test.each([
  [1, 5],
  [2, 8],
])('under ruleset %i a red rush is %i reds in a turn, and a slide has to be quick', (ruleset, reds) => {
  const game = adventure(bricks(9), { ruleset, reds: [0, 1, 2, 3, 4, 5, 6, 7, 8] });
  game.fire();
  const called = bricks(9).map((_, peg) => {
    game.strike(peg);
    game.wait(12);
    return styles(game).join();
  });
  expect(called).toEqual(bricks(9).map((_, peg) => (peg === reds - 1 ? 'red-rush' : '')));
});

test('a turn of 3,000 points wins one free shot', () => {
  const game = adventure(blues(3));
  game.fire();
  const shots = [2989, 2990, 9000].map((score, peg) => {
    game.state.score = score;
    game.strike(peg);
    return game.state.shots;
  });
  expect(shots).toEqual([9, 10, 10]);
});

test.each([
  [4, 1, []],
  [5, 1, ['chain-reaction']],
  [5, 0, []],
])('a chain of %i lanterns that takes %i pegs scores %j', (count, pegs, called) => {
  const lanterns = Array.from({ length: count }, (_, index) => ({
    ...grey(100 + 200 * index, 400),
    lantern: true,
  }));
  const game = adventure([...lanterns, blue(300, pegs > 0 ? 480 : 700)]);
  game.fire();
  game.strike(0);
  game.wait(60);
  expect(styles(game)).toEqual(called);
});

test.each([
  [1, []],
  [2, ['trick-of-the-light']],
])('a beam that is reflected %i times scores %j', (count, called) => {
  const mirrors = [300, 600]
    .slice(0, count)
    .map((x) => ({ ...grey(x, 400, 'horizontal'), size: { x: 120, y: 8 }, angle: 45, reflector: true }));
  const game = adventure([{ ...grey(300, 100), prism: true }, ...mirrors]);
  game.fire();
  game.strike(0);
  expect(styles(game)).toEqual(called);
});

function released(power, pegs = blues(3)) {
  const game = adventure(pegs, { green: 0, power });
  game.fire();
  game.strike(0);
  return game;
}

test('each power does its own thing, and only multiball adds balls', () => {
  expect(released('multiball').state.balls).toHaveLength(3);
  expect(released('fire').state.balls).toMatchObject([{ fire: true }]);
  const [piercer] = released('piercing', [...blues(2), grey(9, 9)]).bodies().movers;
  expect([1, 2].map(piercer.pierces)).toEqual([true, false]);
});

test('the wide bucket and the long guide last for three more shots', () => {
  const afterTurns = (game, read) =>
    [0, 1, 2, 3].map(() => {
      game.leave();
      const value = read(game);
      game.fire();
      return value;
    });
  expect(afterTurns(released('wide-bucket'), (game) => game.bodies().sensors[0].shape.width)).toEqual([
    224, 224, 224, 112,
  ]);
  expect(afterTurns(released('long-guide'), ({ state }) => modified(state, 'guideStrikes') === 3)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('a flare destroys what its light reaches, and spares what is in shadow, grey or too far', () => {
  const turned = { ...blue(400, 340, 'horizontal'), angle: 45 };
  const pegs = [
    blue(400, 400),
    blue(460, 400),
    blue(540, 400),
    grey(340, 400),
    blue(280, 405),
    turned,
    blue(400, 270),
    blue(500, 500),
    blue(400, 580),
  ];
  expect(released('flare', pegs).standing('blue')).toEqual([2, 4, 6, 8]);
});

test("a power can be chosen only before a board's first shot, and not in Classic", () => {
  const choose = (game) => {
    game.send({ type: 'choose-power', power: 'flare' });
    return game.state.power;
  };
  const late = adventure(blues(2));
  late.missTurn();
  expect([adventure(blues(2)), late, scenario()].map(choose)).toEqual(['flare', 'multiball', 'multiball']);
});

test.each([
  { ruleset: 1, pocket: 500, bonus: 0 },
  { ruleset: 2, pocket: 1000, bonus: 8 * 2500 },
])(
  'in a duel of ruleset $ruleset the launcher passes over unless the shot was won back, and clearing it earns $bonus',
  ({ ruleset, bonus, pocket }) => {
    const game = adventure(blues(4), { mode: 'duel', ruleset });
    const players = [];
    for (const [peg, touching] of [
      [0, []],
      [1, ['bucket']],
      [4, []],
    ]) {
      players.push(game.state.duel.player);
      game.state.pegs[peg].colour = peg === 4 ? 'red' : 'blue';
      game.fire();
      game.tick(strike(peg, game.state.balls[0].id));
      game.tick(exit(game.state.balls[0].id, touching));
    }
    expect([players, game.status()]).toEqual([[0, 1, 1], 'won']);
    expect(duelScores(game.state)).toEqual([10, 10 + 500 + pocket + 100 + 2500 + bonus]);
  },
);
