import { expect, test } from 'vitest';
import { grid } from '../../support/boards';
import { rally, scenario } from './scenario';

const levels = [grid('1'), grid('22')];

test('rule 05: a run has three lives, and a lost ball comes back on the paddle', () => {
  const game = rally().strike(0).send('move', { x: 200 });
  game.transcript();
  expect(game.lose().transcript()).toEqual(['ball-left', 'life-lost']);
  expect(game.view()).toMatchObject({ lives: 2, blocks: 3, balls: [{ x: 200, held: true }] });
});

test('rules 06 and 13: the last block completes the level, and the next loads when the summary is left', () => {
  const game = rally({ levels }).strike(0);
  expect(game.transcript()).toEqual(['block-destroyed', 'level-cleared']);
  expect(game.send('fire').wait(5000).view()).toMatchObject({ phase: 'summary', level: 0, balls: [] });
  expect(game.send('continue').view()).toMatchObject({
    phase: 'playing',
    level: 1,
    blocks: 2,
    balls: [{ held: true }],
  });
});

test('rule 08A: the run is lost with the last life', () => {
  const game = rally().lose().send('fire').lose().send('fire');
  expect(game.status()).toBe('playing');
  expect(game.lose().status()).toBe('lost');
  expect(game.send('continue').send('fire').status()).toBe('lost');
});

test('rule 08B: the run is won after the last level, even as its last ball leaves', () => {
  const game = rally({ rows: ['1'] })
    .lose()
    .send('fire')
    .lose()
    .send('fire')
    .collect('laser')
    .send('fire');
  game.tick([game.leaving(), game.striking(0, game.state.bolts[0])]);
  expect([game.status(), game.state.lives]).toEqual(['won', 1]);
});

test('rule 09: the lives and the level are there to be shown', () => {
  expect(rally({ levels }).lose().send('fire').strike(0).send('continue').view()).toMatchObject({
    lives: 2,
    level: 1,
  });
});

test('rule 10: the splash screen stays until it is left', () => {
  const game = scenario({ splash: true }).send('fire').wait(5000);
  expect([game.state.phase, game.transcript()]).toEqual(['splash', []]);
  expect(game.send('continue').transcript()).toEqual(['level-started']);
});

test('rule 11: blocks, power-ups and levels score', () => {
  const game = rally({ levels: [grid('2H'), grid('1')] });
  const scores = [
    () => game.strike(0),
    () => game.strike(0),
    () => game.collect('wide'),
    () => game.strike(1),
  ].map((play) => play().state.score);
  expect(scores).toEqual([10, 20, 120, 1170]);
});

test('rule 12: a finished run holds its lives left, score and power-ups used', () => {
  const game = rally({ rows: ['1'] })
    .collect('wide')
    .lose()
    .send('fire')
    .collect('fast')
    .strike(0);
  expect(game.state).toMatchObject({
    phase: 'won',
    lives: 2,
    powerupsUsed: 2,
    score: 200 + 10 + 1000 + 5000,
    ranked: true,
  });
});

test("the panel's commands make the run unranked, and a bad value changes nothing", () => {
  expect(rally().send('tune', { changes: { paddleWidth: 300 } }).state).toMatchObject({
    ranked: false,
    tuning: { paddleWidth: 300 },
  });
  const game = rally();
  expect(() => game.send('tune', { changes: { ballSpeed: 0 } })).toThrow('"ballSpeed" is 0');
  expect(() => game.send('jump-to-board', { board: 1 })).toThrow('from 0 to 0');
  expect(game.state.ranked).toBe(true);
});
