// Tests two of the game's rules, with no physics. Run it with `npx vitest run`.
import { scenario } from 'shadow-bounce/testing';
import { expect, test } from 'vitest';

test('a catch on the last shot keeps the run alive', () => {
  const game = scenario({ shots: 1 });
  game.fire();
  game.leaveThroughBucket();
  expect(game.transcript()).toEqual(['shot-fired', 'ball-left caught', 'turn-started shots=1']);
});

test('a lantern spares a peg that stands in the shadow of another', () => {
  const game = scenario({
    pegs: [
      { colour: 'grey', x: 300, y: 300, lantern: true },
      { colour: 'blue', x: 350, y: 300 },
      { colour: 'red', x: 400, y: 300 },
    ],
  });
  game.fire();
  game.strike(0);
  expect(game.state.pegs.map(({ id }) => id)).toEqual([0, 2]);
});
