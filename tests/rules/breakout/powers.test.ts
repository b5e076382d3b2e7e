import { expect, test } from 'vitest';
import { rally, row, scenario } from './scenario';

const speed = ({ x, y }) => Math.hypot(x, y);
const STEADY = { quickening: 0, helpSeconds: 60 };

test('rule 16A: the wide paddle is half as wide again, stays on the field, and wears off', () => {
  const game = rally(STEADY).send('move', { x: 0 }).tick().collect('wide').tick();
  expect(game.bodies().sensors).toMatchObject([{ at: { x: 103.5 }, shape: { width: 207 } }]);
  expect(game.wait(21 * 60).transcript()).toContain('powerup-ended');
  expect(game.view().paddle.width).toBe(138);
});

test('rule 16B: an extra ball leaves the other alone, and only the last one costs a life', () => {
  const game = rally();
  const before = { ...game.ball };
  game.collect('extra');
  expect(game.state.balls).toMatchObject([{ at: before.at, heading: before.heading }, { grip: null }]);
  expect(game.lose().state.lives).toBe(3);
  expect(game.lose().state.lives).toBe(2);
});

test('rule 16B: two balls lost in one tick cost one life', () => {
  const game = rally().collect('extra');
  expect(game.tick(game.state.balls.map(game.leaving)).state.lives).toBe(2);
});

test('rule 16C: lasers fire from the paddle, reload, and each damages the one block it meets', () => {
  const game = rally({ rows: ['2S1'] });
  expect(game.send('fire').state.bolts).toEqual([]);
  game.collect('laser').send('fire').send('fire');
  const [left, right] = game.state.bolts;
  expect(game.view().lasers.map(({ x }) => x)).toEqual([455, 569]);
  game.tick([game.striking(0, left), game.striking(2, left), game.striking(1, right)]);
  expect([game.healths(), game.state.bolts]).toEqual(['111', []]);
  expect(game.wait(30).send('fire').state.bolts).toHaveLength(2);
});

test('rule 16D: the speed-up quickens every ball, and does not add up', () => {
  const game = rally(STEADY).collect('extra').collect('fast').collect('fast');
  expect(game.state.balls.map((ball) => speed(game.velocity(ball)))).toEqual([
    expect.closeTo(9.1),
    expect.closeTo(9.1),
  ]);
});

test('rule 16X: a fire ball destroys all within 70 of the block it hits, and its blast does not chain', () => {
  const game = rally({ rows: [row('99999'), row('99S99')] })
    .collect('fire')
    .strike(2)
    .wait(30);
  expect(game.healths()).toBe('9000990109');
});

test('timed power-ups show their time, and end with a lost life, as do drops and bolts', () => {
  const game = rally({ rows: ['P1'] })
    .strike(0)
    .collect('laser')
    .send('fire')
    .wait(29);
  expect(game.view().powers).toEqual({ laser: 600 });
  expect(game.lose().view()).toMatchObject({ drops: [], lasers: [] });
  expect(game.view().powers).toEqual({});
});

test('rule 17A: a cheat adds a life, but not to a run that is over', () => {
  expect(scenario().send('add-life').state).toMatchObject({ lives: 4, ranked: false });
  expect(
    rally({ rows: ['1'] })
      .strike(0)
      .send('add-life').state,
  ).toMatchObject({ lives: 3, ranked: true });
});

test('rule 17B: a cheat returns the ball and the paddle to their starting places, at no cost', () => {
  const game = rally().collect('extra').send('move', { x: 100 }).strike(0).send('reset-ball').tick();
  expect(game.view()).toMatchObject({
    paddle: { x: 512 },
    balls: [{ x: 512, y: 693, held: true }],
    lives: 3,
    blocks: 3,
  });
  expect(game.state.ranked).toBe(false);
});

test('rule 17C: a cheat loads a level, or the highest there is', () => {
  const levels = ['1', '11', '111'].map((cells) => ({ name: cells, rows: [cells] }));
  expect(scenario({ levels }).send('load-level', { level: 2 }).view()).toMatchObject({ level: 1, blocks: 2 });
  expect(scenario({ levels }).send('load-level', { level: 9 }).state).toMatchObject({
    board: 2,
    ranked: false,
  });
});

test('rule 17D: a cheat goes back to the splash screen, as in a new game', () => {
  const game = rally().strike(0).collect('wide').lose().send('start-over');
  const { balls, ...fresh } = scenario({ splash: true }).view();
  expect(game.view()).toMatchObject(fresh);
  expect(game.state).toMatchObject({ powerupsUsed: 0, ranked: false });
});

test('rule 17X: cheats clear the level, drop a power-up and slow the ball', () => {
  const [cleared, dropped, slowed] = ['clear-level', 'drop-powerup', 'slow-ball'].map((type) =>
    rally().send(type),
  );
  expect(cleared.transcript()).toEqual(['level-cleared', 'run-won']);
  expect(dropped.view().drops).toMatchObject([{ x: 512 }]);
  expect(speed(slowed.velocity())).toBeCloseTo(3.85);
  expect([cleared, dropped, slowed].map(({ state }) => state.ranked)).toEqual([false, false, false]);
});
