import { expect, test } from 'vitest';
import { distance } from '../../../src/rules/vector';
import { at, scenario, strike, touch } from './scenario';

const RED = at('red', 900, 600);

test('rule 11: about one turn in ten has a powerup, somewhere in the field', () => {
  const powerups = Array.from({ length: 3000 }, (_, seed) => scenario({ seed }).state.powerup).filter(
    Boolean,
  );
  expect(powerups.length).toBeGreaterThan(250);
  expect(powerups.length).toBeLessThan(350);
  expect(powerups.every(({ at: { x, y } }) => x >= 24 && x <= 1000 && y >= 24 && y <= 744)).toBe(true);
});

test('rule 11: the powerup travels at 3 px a tick while the player aims, and arrives without oscillating', () => {
  const game = scenario();
  game.send({ type: 'force-powerup' });
  let arrivals = 0;
  for (let tick = 0; tick < 3000; tick++) {
    const before = game.state.powerup;
    const remaining = distance(before.at, before.destination);
    game.tick();
    const after = game.state.powerup;
    expect(distance(before.at, after.at)).toBeCloseTo(Math.min(3, remaining), 9);
    expect(after.destination !== before.destination).toBe(remaining <= 4);
    if (remaining <= 4) arrivals++;
  }
  expect(arrivals).toBeGreaterThan(10);
});

test('rule 11: the powerup is a 48 px square, and is gone when the turn ends', () => {
  const game = scenario({ tuning: { powerupChance: 0 } });
  game.send({ type: 'force-powerup' });
  expect(game.bodies().sensors[1]).toMatchObject({ id: 'powerup', shape: { width: 48, height: 48 } });
  game.missTurn();
  expect(game.state.powerup).toBeNull();
});

test('rule 12: a ball that touches the powerup becomes a fire ball, and keeps its course', () => {
  const game = scenario();
  game.send({ type: 'force-powerup' });
  game.fire();
  const motion = { id: 0, at: { x: 80, y: 90 }, velocity: { x: 1, y: 2 } };
  game.step({ motions: [motion], contacts: [touch('powerup')] });
  expect(game.transcript()).toEqual(['shot-fired', 'powerup-taken']);
  expect(game.state).toMatchObject({ powerup: null, balls: [{ ...motion, fire: true }] });
});

test('rule 12: of two balls on the powerup in one tick, only the first takes it', () => {
  const game = scenario({ pegs: [at('green', 100, 100), RED] });
  game.send({ type: 'force-powerup' });
  game.fire();
  game.strike(0);
  game.tick(touch('powerup', 2), touch('powerup', 1));
  expect(game.state.balls.map(({ fire }) => fire)).toEqual([false, false, true]);
});

test("rule 12: the next turn's ball is normal", () => {
  const game = scenario();
  game.fireBall();
  game.leave();
  game.fire();
  expect(game.state.balls).toMatchObject([{ fire: false }]);
});

test('rule 13: a blast destroys all but grey pegs within 70 px, and does not chain', () => {
  const around = [at('blue', 170, 100), at('grey', 100, 140), at('blue', 100, 29.9), at('blue', 230, 100)];
  const game = scenario({ pegs: [at('blue', 100, 100), ...around, RED] });
  game.fireBall();
  game.strike(0);
  expect(game.transcript()).toEqual(['peg-struck 0 fire', 'blast 0', 'peg-destroyed 0', 'peg-destroyed 1']);
});

test('rule 13: a fire ball blasts from a grey peg too', () => {
  const game = scenario({ pegs: [at('grey', 100, 100), at('blue', 150, 100), RED] });
  game.fireBall();
  game.strike(0);
  expect(game.transcript()).toEqual(['peg-struck 0 fire', 'blast 0', 'peg-destroyed 1']);
});

test.each([
  ['struck', 0],
  ['blasted', 1],
])(
  "rules 9 and 13: a fire ball's extra balls do not come out normal when the green peg is %s",
  (_, struck) => {
    const game = scenario({ pegs: [at('green', 100, 100), at('grey', 150, 100), RED] });
    game.fireBall();
    game.strike(struck);
    expect(game.transcript().slice(-3)).toEqual(['peg-destroyed 0', 'ball-added fire', 'ball-added fire']);
  },
);

test('rule 10: a red peg is not counted twice by a blast', () => {
  const pegs = [at('red', 100, 100), at('grey', 150, 100), at('grey', 100, 150), RED];
  const game = scenario({ pegs });
  game.fireBall();
  game.tick(strike(0), strike(1), strike(2));
  expect(game.transcript().filter((line) => !/struck|blast/.test(line))).toEqual(['peg-destroyed 0']);
  expect(game.state).toMatchObject({ score: 100, phase: 'flying' });
});

test('rule 10: a strike on a peg already destroyed in that tick sets off no blast', () => {
  const game = scenario({ pegs: [at('blue', 100, 100), at('blue', 160, 100), at('blue', 220, 100), RED] });
  game.fireBall();
  game.tick(strike(0), strike(1));
  expect(game.transcript().at(-1)).toBe('peg-struck 1 fire');
  expect(game.standing('blue')).toEqual([2]);
});
