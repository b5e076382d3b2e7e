import type { Rules } from '../../rules/contract';
import { FIELD, TICKS_PER_SECOND } from '../../rules/field';
import { randomStream } from '../../rules/random';
import { fullRules } from '../../rules/shadow-bounce/night/content';
import { standingOfColour } from '../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import type { Bots } from '../bots';
import type { Player } from '../script';
import { finish, type Work } from '../work';
import { aimAt, aimThrough, tidied } from './aim';
import { Solver, type SolvingShot } from './analysis/solutions';
import { casualBot } from './casual-bot';
import { casualPicker, expertPicker, picking, randomPicker } from './pickers';
import { shooter } from './players';
import { type Effort, type Outcome, ShotSearch, WHOLE_TURN } from './search';

/** A night run has fifty shots, each with many balls and much light, so the full search would take minutes. */
const QUICK_SEARCH: Effort = {
  aims: 24,
  horizon: { ...WHOLE_TURN, ticks: 2 * TICKS_PER_SECOND },
  finalists: 4,
};
const LAST_REDS = 4;

/** The bots for a set of Shadow Bounce's rules. They send a player's commands, and cannot foresee a random draw. */
export function pegBotsFor(rules: Rules<PegGameTypes>): Bots<PegGameTypes> {
  return {
    random(seed) {
      const random = randomStream(seed, 'random bot');
      const player = shooter(() => tidied({ x: random() * FIELD.width, y: random() * FIELD.height }));
      return picking(randomPicker(seed), player);
    },
    casual: (seed) => picking(casualPicker(seed), casualBot(seed, rules)),
    expert() {
      const search = new ShotSearch(rules);
      const player = shooter(
        (state) => finish(state.night ? quickSearch(search, state) : search.best(state)).aim,
      );
      return picking(expertPicker(rules), solving(new Solver(rules), player));
    },
  };
}

/** The bots of Shadow Bounce, with no extension. */
export const pegBots = pegBotsFor(fullRules);

/** So few aims could pass either side of a lone red peg, so it also tries the arcs through the last ones. */
function quickSearch(search: ShotSearch, state: State): Work<Outcome> {
  const reds = standingOfColour(state, 'red');
  const arcs = reds.length <= LAST_REDS ? reds.map(({ at }) => aimThrough(state, at)) : [];
  return search.best(state, arcs, QUICK_SEARCH);
}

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
