import { Physics } from '../src/physics/physics';
import { HOURS } from '../src/rules/shadow-bounce/night/night';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { median, ROUNDS, time } from './measure';
import { grants, newNight } from './night-runs';

const SEEDS = [1, 2, 3, 4, 5, 6];
const DEGREES = [-45, -10, 30];

/**
 * The milliseconds of the slowest tick in the opening shots of some last boards, with these upgrades. The first tick includes
 * firing. Each tick counts with the median of its rounds.
 */
function slowestNightTick(upgrades: readonly string[]): number {
  const physics = new Physics();
  const shots = SEEDS.flatMap((seed) => {
    const start = newNight(seed, [...grants(upgrades), { type: 'jump-to-board', board: HOURS - 1 }]);
    return DEGREES.map((degrees) => ({ start, aim: aimAt(degrees), times: [] as number[][] }));
  });
  for (let round = 0; round < ROUNDS; round++)
    for (const { start, aim, times } of shots) {
      const run = start.fork(physics);
      for (let tick = 0; tick === 0 || run.state.phase === 'flying'; tick++) {
        const taken = time(() => {
          if (tick === 0) run.send({ type: 'fire', aim });
          run.tick();
        });
        times[tick] = [...(times[tick] ?? []), taken];
      }
    }
  return Math.max(...shots.flatMap(({ times }) => times.map(median)));
}

Object.assign(window, { slowestNightTick });
