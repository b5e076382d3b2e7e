import { expect, test } from 'vitest';
import { goalProgress } from '../../../src/rules/shadow-bounce/goals';
import { blue, blues, board, grey } from '../../support/boards';
import { scenario, strike } from './scenario';

const lantern = (x, y) => ({ ...grey(x, y), lantern: true });
const target = (x, y) => ({ ...blue(x, y), target: true });
const puzzle = (settings, ...pegs) => ({ ...board(...pegs), ...settings });
const trick = (...boards) => scenario({ mode: 'trick', boards });

test('no seed brings a red peg, a green peg or a powerup, and the bucket stands still', () => {
  for (let seed = 0; seed < 5; seed++) {
    const boards = [puzzle({ shots: 2 }, ...blues(20))];
    const game = scenario({ mode: 'trick', boards, seed, tuning: { powerupChance: 1 } });
    expect(game.standing('blue')).toHaveLength(20);
    game.missTurn();
    game.wait(30);
    expect([game.standing('blue').length, game.state.powerup, game.state.bucket.x]).toEqual([20, null, 512]);
  }
});

test.each([
  [undefined, [blue(100, 300)], 'pegs'],
  [undefined, [blue(100, 300), target(300, 300)], 'targets'],
  ['pegs', [blue(100, 300), target(300, 300)], 'pegs'],
  ['lanterns', [blue(100, 300)], 'pegs'],
])('the goal %s, with these pegs, is played as it can be', (goal, pegs, played) => {
  expect(trick(puzzle({ goal }, ...pegs)).state.goal).toBe(played);
});

test('lanterns stay lit from one shot to the next, and taking the last red peg does not end the board', () => {
  const game = trick(
    puzzle({ goal: 'lanterns', shots: 2 }, lantern(100, 300), lantern(900, 300), target(500, 600)),
  );
  game.fire();
  game.tick(strike(0), strike(2));
  game.leave();
  expect([game.status(), goalProgress(game.state)]).toEqual(['playing', { done: 1, total: 2 }]);
  game.fire();
  game.takeEvents();
  game.strike(1, 1);
  expect(game.transcript()).toEqual(['peg-struck 1', 'lantern-flashed 1', 'board-cleared', 'run-won']);
});

test('lifting the last shade solves a board that asks for it', () => {
  const game = trick(
    puzzle({ goal: 'shade' }, lantern(100, 300), { ...grey(180, 300), shade: true }, blue(500, 600)),
  );
  game.fire();
  game.strike(0);
  expect(game.status()).toBe('won');
});

test('a catch wins no shot, and counts only on the shot that ends the board', () => {
  const game = trick(puzzle({ goal: 'targets-and-bucket', shots: 3 }, target(100, 300)));
  game.fire();
  game.leaveThroughBucket();
  expect(game.state.shots).toBe(2);
  game.fire();
  game.strike(0, 1);
  game.leave();
  expect(game.status()).toBe('playing');
  game.fire();
  game.leaveThroughBucket();
  expect(game.status()).toBe('won');
});

test('there is a bucket only if the goal needs it', () => {
  const sensors = (goal) =>
    trick(puzzle({ goal }, blue(100, 300)))
      .bodies()
      .sensors.map(({ id }) => id);
  expect([sensors('pegs'), sensors('pegs-and-bucket')]).toEqual([[], ['bucket']]);
});

test('a board solved with its last shot leads on to the next, and a miss there loses', () => {
  const game = trick(
    puzzle({}, blue(100, 300)),
    puzzle({ goal: 'lanterns' }, blue(100, 300), lantern(900, 300)),
  );
  game.fire();
  game.strike(0);
  game.send({ type: 'continue' });
  expect([game.state.board, game.state.goal, game.state.shots]).toEqual([1, 'lanterns', 1]);
  game.missTurn();
  expect(game.status()).toBe('lost');
});

test('Adventure ignores a goal', () => {
  const boards = [puzzle({ goal: 'lanterns' }, lantern(100, 300), blue(500, 600))];
  const game = scenario({ mode: 'adventure', boards });
  game.fire();
  game.strike(0);
  expect(game.status()).toBe('playing');
});
