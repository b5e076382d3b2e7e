import { expect, test } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { Demonstration, titleBoard } from '../../src/app/games/shadow-bounce/demonstration';
import { TICKS_PER_SECOND } from '../../src/rules/field';
import { standardSetup } from '../../src/sim/playable';
import { Run } from '../../src/sim/run';
import { pegGame } from '../../src/sim/shadow-bounce/playable';

test("the title's scene opens lit, and lights a dark board again with its first shot", () => {
  const { state } = pegGame.rules.start(standardSetup(pegGame, 1, [titleBoard()]));
  const scene = new Demonstration(new Run(pegGame.rules, state), NO_HOST);
  expect(state.litLanterns.length).toBeGreaterThan(3);
  scene.send({ type: 'jump-to-board', board: 0 });
  expect(state.litLanterns).toEqual([]);
  for (let tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) scene.tick();
  expect(state.litLanterns.length).toBeGreaterThan(1);
});
