import { expect, test } from 'vitest';
import { rules } from '../../../src/rules/shadow-bounce/rules';
import { at, exit, scenario } from './scenario';

test('rule 1: a run starts with 20 shots, and firing spends one', () => {
  const game = scenario();
  expect(game.opening).toMatchObject([{ type: 'turn-started', board: 0, shots: 20 }]);
  game.fire();
  expect(game.state.shots).toBe(19);
});

test('rule 1: shots carry over to the next board', () => {
  const game = scenario({ pegs: [at('red', 100, 100)], shots: 7 });
  game.fire();
  game.strike(0);
  game.send({ type: 'continue' });
  expect(game.takeEvents().at(-1)).toMatchObject({ type: 'turn-started', board: 1, shots: 6 });
});

test('rule 2: the player cannot fire while a ball is in play', () => {
  const game = scenario();
  game.fire();
  game.fire();
  expect(game.transcript()).toEqual(['shot-fired']);
  expect(game.state.shots).toBe(19);
});

test('rule 2: a turn begins only when every ball has left', () => {
  const game = scenario({ pegs: [at('green', 100, 100), at('red', 500, 100)] });
  game.fire();
  game.strike(0);
  game.takeEvents();
  game.tick(exit(0), exit(2));
  expect(game.transcript()).toEqual(['ball-left', 'ball-left']);
  game.tick(exit(1));
  expect(game.transcript()).toEqual(['ball-left', 'turn-started shots=19']);
});

test.each([
  ['down and right', { x: 812, y: 432 }, { x: 6, y: 8 }],
  ['left', { x: 0, y: 32 }, { x: -10, y: 0 }],
  ['up', { x: 512, y: 0 }, { x: 0, y: -10 }],
  ['at the start itself', { x: 512, y: 32 }, { x: 0, y: 10 }],
  ['very far away', { x: 3e300, y: 4e300 }, { x: 6, y: 8 }],
])('rule 3: a ball aimed %s starts at (512, 32) at 10 px a tick', (_, aim, velocity) => {
  const game = scenario();
  game.fire(aim);
  const [ball] = game.bodies().movers;
  expect(ball).toMatchObject({ at: { x: 512, y: 32 }, radius: 12 });
  expect(ball.velocity).toEqual({ x: expect.closeTo(velocity.x, 12), y: expect.closeTo(velocity.y, 12) });
});

test('rule 3: an aim that is not finite is refused, and costs nothing', () => {
  const game = scenario();
  expect(() => rules.applyCommand(game.state, { type: 'fire', aim: { x: Number.NaN, y: 0 } })).toThrow(
    'finite',
  );
  expect(game.state.shots).toBe(20);
});

test('rule 4: there are two side walls and no ceiling, and a ball leaves at y = 768', () => {
  const game = scenario();
  expect(game.bodies().edges).toEqual({ left: 0, right: 1024, floor: 768 });
  game.fire();
  game.tick({ kind: 'wall', mover: 0, at: { x: 12, y: 90 }, normal: { x: 1, y: 0 }, speed: 4 });
  game.moveBall(0, { x: 40, y: -500 });
  game.leave();
  expect(game.transcript()).toEqual(['shot-fired', 'wall-struck', 'ball-left', 'turn-started shots=19']);
});

test('rules 3 and 5: physics is asked for gravity of 0.15 and lossless bounces along an axis', () => {
  const config = { gravity: 0.15, bounce: 'axis', restitution: 1, friction: 0, airDrag: 0 };
  expect(scenario().bodies().config).toMatchObject(config);
});
