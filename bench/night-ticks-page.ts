import { Physics } from '../src/physics/physics';
import { HOURS } from '../src/rules/shadow-bounce/night/night';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { ROUNDS, time } from './measure';
import { grants, newNight } from './night-runs';

const SEEDS = [1, 2, 3, 4, 5, 6];
const DEGREES = [-45, -10, 30];
const CANDIDATES = 10;
const REPEATS = 200;

type NightRun = ReturnType<typeof newNight>;

interface Shot {
  readonly start: NightRun;
  readonly degrees: number;
}

const physics = new Physics();

/**
 * The milliseconds of the slowest tick in the opening shots of some last boards, with these upgrades. Chromium slows a page by
 * stalling it now and then, for longer than a tick takes. So the least time only finds the costly ticks, and a mean measures them.
 */
function slowestNightTick(upgrades: readonly string[]): number {
  const shots = SEEDS.flatMap((seed) => {
    const start = newNight(seed, [...grants(upgrades), { type: 'jump-to-board', board: HOURS - 1 }]);
    return DEGREES.map((degrees) => ({ start, degrees }));
  });
  const candidates = shots
    .flatMap((shot) => leastTimes(shot).map((least, tick) => ({ shot, tick, least })))
    .sort((a, b) => b.least - a.least)
    .slice(0, CANDIDATES)
    .map(({ shot, tick }) => ({ shot, tick, before: runUpTo(shot, tick), total: 0 }));
  for (let repeat = 0; repeat < REPEATS; repeat++)
    for (const each of candidates) each.total += timeTick(each.before.fork(physics), each.shot, each.tick);
  return Math.max(...candidates.map(({ total }) => total / REPEATS));
}

function leastTimes(shot: Shot): number[] {
  const least: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const run = shot.start.fork(physics);
    for (let tick = 0; tick === 0 || run.state.phase === 'flying'; tick++)
      least[tick] = Math.min(least[tick] ?? Number.POSITIVE_INFINITY, timeTick(run, shot, tick));
  }
  return least;
}

function runUpTo(shot: Shot, tick: number): NightRun {
  const run = shot.start.fork(physics);
  for (let earlier = 0; earlier < tick; earlier++) timeTick(run, shot, earlier);
  return run;
}

/** A shot's first tick includes firing it. */
function timeTick(run: NightRun, { degrees }: Shot, tick: number): number {
  return time(() => {
    if (tick === 0) run.send({ type: 'fire', aim: aimAt(degrees) });
    run.tick();
  });
}

Object.assign(window, { slowestNightTick });
