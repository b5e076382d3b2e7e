import { expect, test } from 'vitest';
import { blue, blues, board, grey } from '../../support/boards';
import { at, scenario, strike } from './scenario';

const RED = at('red', 900, 600);

test('rule 6: a blue peg is destroyed when struck, and stops no more balls', () => {
  const game = scenario({ pegs: [at('blue', 100, 100), RED] });
  game.fire();
  game.strike(0);
  expect(game.transcript()).toEqual(['shot-fired', 'peg-struck 0', 'peg-destroyed 0']);
  expect(game.bodies().movers[0].isStoppedBy(0)).toBe(false);
});

test('rule 6: a grey peg is struck but never destroyed', () => {
  const game = scenario({ pegs: [at('grey', 100, 100), RED] });
  game.fire();
  game.strike(0);
  game.strike(0);
  expect(game.transcript()).toEqual(['shot-fired', 'peg-struck 0', 'peg-struck 0']);
  expect(game.bodies().movers[0].isStoppedBy(0)).toBe(true);
});

test.each([
  [1, 1],
  [4, 1],
  [5, 1],
  [9, 1],
  [10, 2],
  [49, 9],
])('rule 7: of %i blue pegs, %i turn red, and grey ones do not count', (count, reds) => {
  const greys = Array.from({ length: 10 }, (_, index) => grey(50 + index * 40, 700));
  const game = scenario({ boards: [board(...greys, ...blues(count))] });
  expect(game.standing('red')).toHaveLength(reds);
  expect(game.standing('grey')).toHaveLength(10);
});

test('rule 7: pegs keep their shape and size whatever their colour', () => {
  const pegs = [blue(100, 100, 'horizontal'), blue(200, 100, 'vertical'), blue(300, 100)];
  const game = scenario({ boards: [board(...pegs)] });
  expect(game.opening[0].pegs.map(({ colour }) => colour).sort()).toEqual(['blue', 'green', 'red']);
  expect(
    game
      .bodies()
      .staticSolids.solids()
      .map(({ shape }) => shape),
  ).toEqual([
    { kind: 'box', width: 32, height: 24 },
    { kind: 'box', width: 24, height: 32 },
    { kind: 'circle', radius: 16 },
  ]);
});

test('rule 7: every blue peg is about as likely to turn red', () => {
  const times = Array(10).fill(0);
  for (let seed = 0; seed < 2000; seed++) {
    for (const id of scenario({ seed, boards: [board(...blues(10))] }).standing('red')) times[id]++;
  }
  expect(Math.min(...times)).toBeGreaterThan(340);
  expect(Math.max(...times)).toBeLessThan(460);
});

test('rule 8: each turn one blue peg is green, and a survivor turns blue again', () => {
  const game = scenario();
  const reds = game.standing('red');
  const greens = new Set();
  for (let turn = 0; turn < 10; turn++) {
    expect(game.standing('green')).toHaveLength(1);
    expect(game.standing('blue')).toHaveLength(15);
    greens.add(game.standing('green')[0]);
    game.missTurn();
  }
  expect(greens.size).toBeGreaterThan(4);
  expect(game.standing('red')).toEqual(reds);
});

test('rule 8: there is no hang when no blue peg is left', () => {
  const game = scenario({ pegs: [at('blue', 100, 100), RED] });
  game.fire();
  game.strike(0);
  game.leave();
  expect(game.takeEvents().at(-1)).toMatchObject({ type: 'turn-started', pegs: [{ colour: 'red' }] });
});

test('rule 9: the green peg releases two balls up and out, and the striking ball flies on', () => {
  const game = scenario({ pegs: [at('green', 200, 300), RED] });
  game.fire();
  game.strike(0);
  const [left, right] = [expect.closeTo(-7.0711, 4), expect.closeTo(7.0711, 4)];
  expect(game.takeEvents().slice(2)).toMatchObject([
    { type: 'peg-destroyed', peg: 0 },
    { type: 'ball-added', ball: 1, x: 200, y: 300, vx: left, vy: left, fire: false },
    { type: 'ball-added', ball: 2, x: 200, y: 300, vx: right, vy: left, fire: false },
  ]);
  expect(game.state.balls.map(({ id }) => id)).toEqual([0, 1, 2]);
});

test('rule 10: two balls on one peg in a tick both report the strike, and it is destroyed once', () => {
  const game = scenario({ pegs: [at('green', 100, 100), at('blue', 400, 100), RED] });
  game.fire();
  game.strike(0);
  game.takeEvents();
  const score = game.state.score;
  game.tick(strike(1, 1), strike(1, 2));
  expect(game.transcript()).toEqual(['peg-struck 1', 'peg-destroyed 1', 'peg-struck 1']);
  expect(game.state.score - score).toBe(10);
});

test('reds, greens and the powerup do not depend on how long the player aims', () => {
  const play = (ticksAiming) => {
    const game = scenario({ seed: 9, tuning: { powerupChance: 0.5 } });
    return Array.from({ length: 12 }, () => {
      game.wait(ticksAiming);
      game.missTurn();
      return [game.standing('red'), game.standing('green'), game.state.powerup];
    });
  };
  expect(play(700)).toEqual(play(0));
  expect(play(0).some(([, , powerup]) => powerup)).toBe(true);
});
