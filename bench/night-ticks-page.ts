import { Physics } from '../src/physics/physics';
import { HOURS } from '../src/rules/shadow-bounce/night/night';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { leastOfEach, ROUNDS, time } from './measure';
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
    for (const each of candidates)
      each.total += timeTick(each.before.fork(physics), each.shot.degrees, each.tick);
  return Math.max(...candidates.map(({ total }) => total / REPEATS));
}

/**
 * Plays a night, taking an equal share of the upgrades after each board, and gives the milliseconds of every tick, by board. Call
 * it once in a new page: each tick is then timed as a player meets it, with the compiling of any code that is new.
 */
function firstNightTicks(upgrades: readonly string[], seed: number): number[][] {
  const run = newNight(seed);
  const { shots } = run.state;
  const heldOn = (board: number): number => Math.round((upgrades.length * board) / (HOURS - 1));
  return Array.from({ length: HOURS }, (_, board) => {
    if (board > 0) {
      run.state.shots = shots;
      for (const command of grants(upgrades.slice(heldOn(board - 1), heldOn(board)))) run.send(command);
      run.send({ type: 'jump-to-board', board });
    }
    return DEGREES.flatMap((degrees) => (run.state.phase === 'aiming' ? timeShot(run, degrees) : []));
  });
}

function timeShot(run: NightRun, degrees: number): number[] {
  const times: number[] = [];
  do times.push(timeTick(run, degrees, times.length));
  while (run.state.phase === 'flying');
  return times;
}

function leastTimes(shot: Shot): number[] {
  return leastOfEach(Array.from({ length: ROUNDS }, () => timeShot(shot.start.fork(physics), shot.degrees)));
}

function runUpTo(shot: Shot, tick: number): NightRun {
  const run = shot.start.fork(physics);
  for (let earlier = 0; earlier < tick; earlier++) timeTick(run, shot.degrees, earlier);
  return run;
}

/** A shot's first tick includes firing it. */
function timeTick(run: NightRun, degrees: number, tick: number): number {
  return time(() => {
    if (tick === 0) run.send({ type: 'fire', aim: aimAt(degrees) });
    run.tick();
  });
}

Object.assign(window, { slowestNightTick, firstNightTicks });
