import { expect, test } from 'vitest';
import { blue, blues, board } from '../../support/boards';
import { at, scenario } from './scenario';

const ONE_RED = board(blue(100, 100));

test('rule 16: the board is cleared in the tick of its last red, and flying balls vanish with no effect', () => {
  const game = scenario({ pegs: [at('green', 100, 100), at('red', 400, 100), at('blue', 700, 100)] });
  game.fire();
  game.strike(0);
  game.takeEvents();
  game.strike(1, 2);
  expect(game.transcript()).toEqual(['peg-struck 1', 'peg-destroyed 1', 'board-cleared']);
  game.wait(200);
  expect(game.transcript()).toEqual([]);
  expect(game.state).toMatchObject({ balls: [], shots: 19 });
});

test('rule 16: the next board follows the summary, during which nothing can be fired', () => {
  const game = scenario({ pegs: [at('red', 100, 100)] });
  game.send({ type: 'continue' });
  game.fire();
  game.strike(0);
  game.takeEvents();
  game.fire();
  game.send({ type: 'continue' });
  expect(game.transcript()).toEqual(['turn-started shots=19']);
  expect(game.state.board).toBe(1);
  expect(game.standing('red')).toHaveLength(2);
});

test('rule 17: clearing the last board wins, even with no shots left', () => {
  const game = scenario({ boards: [ONE_RED], shots: 1 });
  game.fire();
  game.strike(0);
  expect(game.transcript().slice(-2)).toEqual(['board-cleared', 'run-won']);
  expect(game.status()).toBe('won');
});

test('rule 17: the run does not end as the last shot is fired, but when the next turn would begin', () => {
  const game = scenario({ shots: 1 });
  game.fire();
  game.wait(100);
  expect(game.status()).toBe('playing');
  game.leave();
  game.fire();
  expect(game.transcript()).toEqual(['shot-fired', 'ball-left', 'run-lost']);
  expect(game.status()).toBe('lost');
});

test('rule 17: clearing an earlier board with the last shot loses', () => {
  const game = scenario({ boards: [ONE_RED, ONE_RED], shots: 1 });
  game.fire();
  game.strike(0);
  expect(game.transcript().slice(-2)).toEqual(['board-cleared', 'run-lost']);
});

test('score: points double, treble, and rise to ×5 and ×10 at 40, 60, 76 and 88% of the reds', () => {
  const game = scenario({ pegs: blues(25).map(({ x, y }) => at('red', x, y)) });
  game.fire();
  for (let peg = 0; peg < 25; peg++) game.strike(peg);
  const points = game.takeEvents().flatMap((event) => event.points ?? []);
  const expected = [
    [10, 100],
    [5, 200],
    [4, 300],
    [3, 500],
    [3, 1000],
  ];
  expect(points).toEqual(expected.flatMap(([times, value]) => Array(times).fill(value)));
});

test('score: a catch and each unused shot bring a bonus', () => {
  const game = scenario({ boards: [ONE_RED], shots: 3 });
  game.fire();
  game.leaveThroughBucket();
  game.fire();
  game.strike(0, 1);
  expect(game.state.score).toBe(500 + 100 + 2 * 2500);
});
