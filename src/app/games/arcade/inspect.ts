import { Physics } from '../../../physics/physics';
import { TICKS_PER_SECOND } from '../../../rules/field';
import type { Vector } from '../../../rules/vector';
import { Recording } from '../../../sim/recording';
import type { Run } from '../../../sim/run';
import type { Inspection } from '../../contracts/inspection';
import { NO_HOST } from '../../contracts/match';
import type { RecentContacts } from '../../features/lab/recent-contacts';
import type { Arcade, ArcadeTypes } from './arcade';

const PREDICTED_TICKS = 3 * TICKS_PER_SECOND;

/** With no turns to end it, a shot is followed for this long. */
const SHOT_TICKS = 5 * TICKS_PER_SECOND;

/** Opens a match to the lab. */
export function inspect<Game extends ArcadeTypes>(
  arcade: Arcade<Game>,
  run: Run<Game>,
  recent: RecentContacts,
): Inspection<Game> {
  const physics = new Physics();
  const isHeldUp = (state: Game['state']): boolean => arcade.intermission(state, NO_HOST.prompts) !== null;
  return {
    ...arcade.lab,
    mode: run instanceof Recording ? run.setup.mode : arcade.format.modes[0],
    hasTurns: false,
    shot: () => (isHeldUp(run.state) ? null : { type: 'fire' }),
    isOver: (state, since) => state.tick - since >= SHOT_TICKS || isHeldUp(state),
    stands: (solid) => arcade.stands(run.state, solid),
    contacts: () => recent.all,
    predictedPaths: () => paths(run.fork(physics)),
  };
}

/** Where everything in flight will go if the player does nothing more. */
function paths<Game extends ArcadeTypes>(future: Run<Game>): Vector[][] {
  const { rules, state } = future;
  const found = new Map(rules.bodies(state).movers.map(({ id, at }) => [id, [at]]));
  for (let tick = 0; tick < PREDICTED_TICKS; tick++) {
    future.tick();
    for (const { id, at } of rules.bodies(state).movers) found.get(id)?.push(at);
  }
  return [...found.values()];
}
