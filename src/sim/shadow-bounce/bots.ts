import type { Rules } from '../../rules/contract';
import { FIELD } from '../../rules/field';
import { randomStream } from '../../rules/random';
import { rules as builtInRules, type PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { Bots } from '../bots';
import type { Player } from '../script';
import { finish } from '../work';
import { aimAt, tidied } from './aim';
import { Solver, type SolvingShot } from './analysis/solutions';
import { casualBot } from './casual-bot';
import { shooter } from './players';
import { ShotSearch } from './search';

/** The bots for a set of Shadow Bounce's rules. They send a player's commands, and cannot foresee a random draw. */
export function pegBotsFor(rules: Rules<PegGameTypes>): Bots<PegGameTypes> {
  return {
    random(seed) {
      const random = randomStream(seed, 'random bot');
      return shooter(() => tidied({ x: random() * FIELD.width, y: random() * FIELD.height }));
    },
    casual: (seed) => casualBot(seed, rules),
    expert() {
      const search = new ShotSearch(rules);
      return solving(
        new Solver(rules),
        shooter((state) => finish(search.best(state)).aim),
      );
    },
  };
}

/** The bots of Shadow Bounce, with no extension. */
export const pegBots = pegBotsFor(builtInRules);

/** Plays a trick shot's solution if one is found, and leaves all else to another player. */
function solving(solver: Solver, otherwise: Player<PegGameTypes>): Player<PegGameTypes> {
  let plan = { board: -1, tick: 0, shots: [] as SolvingShot[] };
  return (state) => {
    if (!state.goal || state.phase !== 'aiming') return otherwise(state);
    if (plan.board !== state.board)
      plan = { board: state.board, tick: state.tick, shots: finish(solver.solve(state)) ?? [] };
    const shot = plan.shots[state.turn - 1];
    if (!shot) return otherwise(state);
    return state.tick < plan.tick + shot.wait ? [] : [{ type: 'fire', aim: aimAt(shot.degrees) }];
  };
}
