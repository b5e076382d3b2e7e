import { expect, test } from 'vitest';
import { at, scenario, touch } from './scenario';

test('rule 14: the bucket starts at (512, 744), goes left at 4 px a tick, and reverses at each side', () => {
  const game = scenario();
  expect(game.bodies().sensors[0]).toEqual({
    id: 'bucket',
    at: { x: 512, y: 744 },
    shape: { kind: 'box', width: 72, height: 48 },
  });
  const places = [1, 118, 1, 237, 1].map((ticks) => {
    game.wait(ticks);
    return game.state.bucket.x;
  });
  expect(places).toEqual([508, 36, 40, 988, 984]);
});

test('rule 14: the bucket moves while a ball flies and during a summary', () => {
  const game = scenario({ pegs: [at('red', 100, 100)] });
  game.fire();
  game.strike(0);
  game.tick();
  expect(game.state).toMatchObject({ phase: 'summary', bucket: { x: 504 } });
});

test('rule 15: the bucket does not pay on every tick of contact', () => {
  const game = scenario();
  game.fire();
  for (let tick = 0; tick < 6; tick++) game.tick(touch('bucket'));
  game.leaveThroughBucket();
  expect(game.transcript()).toEqual(['shot-fired', 'ball-left caught', 'turn-started shots=20']);
});

test('rule 15: brushing the bucket earlier earns nothing', () => {
  const game = scenario();
  game.fire();
  game.tick(touch('bucket'));
  game.leave();
  expect(game.transcript()).toEqual(['shot-fired', 'ball-left', 'turn-started shots=19']);
});

test('rule 15: every ball that is caught earns a shot', () => {
  const game = scenario({ pegs: [at('green', 100, 100), at('red', 900, 600)] });
  game.fire();
  game.strike(0);
  game.leaveThroughBucket();
  expect(game.state.shots).toBe(22);
});

test('rule 15: a catch on the last shot keeps the run alive', () => {
  const game = scenario({ shots: 1 });
  game.fire();
  game.leaveThroughBucket();
  expect(game.transcript()).toEqual(['shot-fired', 'ball-left caught', 'turn-started shots=1']);
});
