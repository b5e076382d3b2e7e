import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CordSolver } from '../../src/physics/cord-solver';
import { isSwinging } from '../../src/rules/shadow-bounce/hanging-pegs';
import { TUNABLES } from '../../src/rules/shadow-bounce/tuning';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { blue, board, grey } from '../support/boards';
import { expectRestorable, runOf } from '../support/replays';

const PENDULUM = { ...grey(500, 400), hang: { x: 500, y: 200 } };
const rope = (count, sag, make = grey) =>
  Array.from({ length: count }, (_, index) => {
    const share = (2 * index) / (count - 1) - 1;
    return { ...make(512 + 260 * share, 400 - sag * share * share), rope: 1 };
  });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function thrown(pegs, [x, y], [vx, vy], tuning = {}) {
  const boards = [board(...pegs, { ...blue(1000, 20), target: true })];
  const run = runOf(pegGame, { boards, bounce: 'mirror', powerupChance: 0, ...tuning });
  run.send({ type: 'throw-ball', at: { x, y }, velocity: { x: vx, y: vy } });
  return run;
}

function untilStruck(run) {
  while (!run.tick().some(({ type }) => type === 'peg-struck')) expect(run.state.phase).toBe('flying');
  return run;
}

/** Plays to the end of the turn and then until all is at rest, and gives the ticks since the last strike. */
function settle(run, afterTick = () => {}) {
  let ticks = 0;
  while (
    run.status === 'playing' &&
    (run.state.phase === 'flying' || isSwinging(run.state)) &&
    ticks < 5000
  ) {
    ticks = run.tick().some(({ type }) => type === 'peg-struck') ? 0 : ticks + 1;
    afterTick(run.state);
  }
  return ticks;
}

test.each([
  [{ hangingMass: 3 }, 16, -5, 5],
  [{ hangingMass: 1 }, 16, 0, 10],
  [{ hangingMass: 1 }, 32, -6, 4],
  [{ hangingMass: 1 }, 8, 6, 16],
  [{ hangingMass: 3, restitution: 0 }, 16, 2.5, 2.5],
])('with %o, a ball at 10 and a peg of radius %d part at %d and %d', (tuning, size, ours, theirs) => {
  const run = untilStruck(
    thrown([{ ...PENDULUM, size }], [470 - size, 400], [10, 0], { gravity: 0.02, ...tuning }),
  );
  const speeds = [run.state.balls[0], run.state.cords.swinging[0].bobs[0]].map(({ velocity }) => velocity.x);
  expect(speeds).toEqual([expect.closeTo(ours, 1), expect.closeTo(theirs, 1)]);
});

test.each(['axis', 'mirror', 'matter'])(
  'under %s a struck peg swings on its cord, and is at rest under it within seven seconds',
  (bounce) => {
    const places = [];
    const ticks = settle(thrown([PENDULUM], [440, 398], [12, 0], { bounce }), ({ pegs }) =>
      places.push(pegs[0].at),
    );
    expect(Math.max(...places.map(({ x }) => x))).toBeGreaterThan(540);
    expect(Math.min(...places.map(({ x }) => x))).toBeLessThan(490);
    expect(Math.max(...places.map((at) => Math.abs(gap(at, PENDULUM.hang) - 200)))).toBeLessThan(0.5);
    expect(gap(places.at(-1), PENDULUM)).toBeLessThan(3);
    expect(ticks).toBeLessThan(7 * 60);
  },
);

test('a strike swings the whole rope but its ends, and it keeps its length', () => {
  const pegs = rope(12, 90);
  const lengthOf = (points) =>
    points.slice(1).reduce((sum, point, index) => sum + gap(point, points[index]), 0);
  const furthest = pegs.map(() => 0);
  let longest = 0;
  const ticks = settle(thrown(pegs, [370, 300], [9, 9]), (state) => {
    const places = pegs.map((_, id) => state.pegs[id].at);
    for (const [id, at] of places.entries()) furthest[id] = Math.max(furthest[id], gap(at, pegs[id]));
    longest = Math.max(longest, lengthOf(places));
  });
  expect(furthest.map((pixels) => pixels > 2)).toEqual([false, ...Array(10).fill(true), false]);
  expect(longest / lengthOf(pegs)).toBeLessThan(1.03);
  expect(ticks).toBeLessThan(7 * 60);
});

test('a peg at rest is left out of the solver, even with a ball in flight', () => {
  const swing = vi.spyOn(CordSolver.prototype, 'swing');
  const run = thrown([PENDULUM, ...rope(12, 90)], [100, 100], [0, 0]);
  settle(run);
  expect(swing).not.toHaveBeenCalled();
  run.send({ type: 'throw-ball', at: { x: 440, y: 300 }, velocity: { x: 1, y: 5 } });
  settle(run);
  expect(swing).toHaveBeenCalled();
  swing.mockRestore();
});

test('hanging pegs pass through other pegs', () => {
  const reach = (others) => {
    const run = untilStruck(thrown([PENDULUM, ...others], [440, 398], [12, 0]));
    return Array.from({ length: 25 }, () => run.tick() && run.state.pegs[0].at);
  };
  expect(reach([grey(550, 395), { ...grey(575, 380), hang: { x: 575, y: 100 } }])).toEqual(reach([]));
});

test('a ball goes through a hanging portal, which it does not move', () => {
  const run = thrown(
    [
      { ...PENDULUM, portal: 1 },
      { ...grey(100, 100), portal: 1 },
    ],
    [450, 400],
    [10, 0],
  );
  expect(Array.from({ length: 6 }, () => run.tick().map(({ type }) => type)).flat()).toEqual(['teleported']);
  expect(isSwinging(run.state)).toBe(false);
});

test.each(['mirror', 'matter'])(
  'under %s a run restored in mid-swing goes on the same, and verifies',
  (bounce) => {
    const pegs = [
      ...rope(12, 90, blue),
      ...rope(9, 60).map((peg) => ({ ...peg, y: peg.y + 150, rope: 2 })),
      { ...PENDULUM, y: 250, lantern: true },
    ];
    const run = runOf(pegGame, { mode: 'adventure', boards: [board(...pegs)], bounce });
    let swings = 0;
    const bot = pegBots.random(4);
    const player = (state) => {
      swings += Number(isSwinging(state));
      return bot(state);
    };
    expectRestorable(run, player, 700);
    expect(swings).toBeGreaterThan(200);
    expect(finish(verify(pegGame, run.replay())).hash()).toBe(run.hash());
  },
);

test('any cords, under any tuning of them, stay within reach of their hooks and come to rest', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const peg = fc
    .record({ x: whole(400, 620), y: whole(300, 480), size: whole(8, 48) })
    .map((each) => ({ ...grey(0, 0), ...each }));
  const ends = (name) => fc.constantFrom(TUNABLES[name].min, TUNABLES[name].standard, TUNABLES[name].max);
  const tunings = fc.record({
    hangingMass: ends('hangingMass'),
    swingGravity: ends('swingGravity'),
    swingDrag: ends('swingDrag'),
    bounce: fc.constantFrom('axis', 'mirror'),
  });
  fc.assert(
    fc.property(
      fc.array(peg, { minLength: 3, maxLength: 14, size: 'max' }),
      peg,
      whole(5, 60),
      tunings,
      (strung, lone, speed, tuning) => {
        const pegs = [{ ...lone, hang: { x: 512, y: 240 } }, ...strung.map((each) => ({ ...each, rope: 1 }))];
        const run = thrown(pegs, [505, 150], [0.5, speed], { ...tuning, overtimeSeconds: 5 });
        let furthest = 0;
        const ticks = settle(run, (state) => {
          furthest = Math.max(furthest, ...pegs.map((_, id) => gap(state.pegs[id].at, { x: 512, y: 400 })));
        });
        expect([furthest < 2000, ticks < 5000]).toEqual([true, true]);
      },
    ),
    { numRuns: 150 },
  );
});
