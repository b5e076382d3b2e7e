import { openScenario } from './scenario';
import type { Scenario, ScenarioOptions } from './types/scenario.js';

export type * from './types/common.js';
export type * from './types/peg-game.js';
export type * from './types/scenario.js';

/**
 * Starts a run of Shadow Bounce to play by hand, in any test runner. With neither `pegs` nor `boards`, the first board has
 * twenty pegs for the rules to colour. Throws a `TypeError` that names a wrong option.
 */
export function scenario(options?: ScenarioOptions): Scenario {
  return openScenario(options).kit;
}
