import { openGame } from './games';
import { ManualRun } from './manual-run';
import type { Games, Rules, RunOptions } from './types/games.js';

export type * from './types/common.js';
export type * from './types/extension.js';
export type * from './types/games.js';
export type * from './types/grid-games.js';
export type * from './types/peg-game.js';

/** Starts a run of any game's rules, with no physics. Throws a `TypeError` that names a wrong option. */
export function createRules<Game extends keyof Games = 'shadow-bounce'>(
  options?: RunOptions<Game>,
): Rules<Game> {
  const { game, setup } = openGame(options);
  const { state, events } = game.rules.start(setup);
  const run = new ManualRun(game, state);
  const rules: Record<keyof Rules, unknown> = {
    opening: events,
    get state() {
      return game.snapshot(state);
    },
    send: (command: unknown) => run.send(command),
    step: (step: unknown) => run.step(step),
  };
  // The game is chosen by name as the program runs. `gamesWith` holds each to its promised types.
  return rules as Rules<Game>;
}
