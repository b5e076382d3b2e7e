import { expect, test } from 'vitest';
import { t } from '../../src/i18n/translate';
import { Physics } from '../../src/physics/physics';
import { drawChart } from '../../src/sim/compare/chart';
import { compareTunings, sweep } from '../../src/sim/compare/compare';
import { feelOf } from '../../src/sim/compare/feel';
import { isWithinNoise, wilsonInterval } from '../../src/sim/compare/statistics';
import { standardSetup } from '../../src/sim/playable';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { pegShots } from '../../src/sim/shadow-bounce/shot-rules';
import { traceShot } from '../../src/sim/trace';
import { energyOf, replayTo, TurnRecord } from '../../src/sim/turn-record';
import { finish } from '../../src/sim/work';
import { blue, board, grey } from '../support/boards';
import { runOf } from '../support/replays';

const SHOT = { type: 'fire', aim: { x: 560, y: 300 } };

/** Plays a turn, and gives the hash and the events of each tick. */
function playTurn(run, shot = SHOT) {
  const ticks = [];
  run.send(shot);
  while (run.state.phase === 'flying') ticks.push({ events: run.tick(), hash: run.hash() });
  return ticks;
}

test('a trace takes the pegs that the shot takes, at the same times, and leaves its run alone', () => {
  const run = runOf(pegGame);
  const before = run.hash();
  const trace = traceShot(run.fork(new Physics()), { gravity: 0.2 }, SHOT, pegShots);
  expect([run.hash(), run.state.ranked]).toEqual([before, true]);
  run.send({ type: 'tune', changes: { gravity: 0.2 } });
  const ticks = playTurn(run);
  const times = ticks.flatMap(({ events }, tick) =>
    events.filter(({ type }) => type === 'peg-destroyed').map(({ peg }) => [peg, (tick + 1) / 60]),
  );
  expect(times.length).toBeGreaterThan(1);
  expect(trace.taken.map(({ name, seconds }) => [Number(t(name).split(' ')[2]), seconds])).toEqual(times);
  expect([trace.seconds, trace.paths[0].at(-1).y]).toEqual([ticks.length / 60, expect.closeTo(768)]);
});

test('a path breaks at a portal', () => {
  const boards = [board({ ...grey(512, 200), portal: 1 }, { ...grey(100, 400), portal: 1 }, blue(900, 700))];
  const { paths } = traceShot(
    runOf(pegGame, { boards }),
    {},
    { type: 'fire', aim: { x: 512, y: 200 } },
    pegShots,
  );
  expect(paths.map((path) => [...new Set(path.map(({ x }) => Math.round(x)))])).toEqual([[512], [100]]);
});

test('a branch has the past of its run, and neither changes the other', () => {
  const run = runOf(pegGame);
  playTurn(run);
  const [branch, replay] = [run.branch(), run.replay()];
  expect(branch.replay()).toEqual(replay);
  playTurn(branch);
  expect(run.replay()).toEqual(replay);
});

test('the last turn can be seen at any tick in any order, with a change made just before it', () => {
  const run = runOf(pegGame);
  playTurn(run, { type: 'fire', aim: { x: 0, y: 700 } });
  run.send({ type: 'tune', changes: { wind: 0.05 } });
  const ticks = playTurn(run);
  expect(ticks.length).toBeGreaterThan(60);
  run.tick();
  const moment = finish(replayTo(run));
  expect(moment.next).toEqual(SHOT);
  const record = new TurnRecord(moment.run, run.replay(), pegShots.isOver);
  const frames = [...ticks.keys()].reverse();
  expect(frames.map((frame) => record.runAt(frame).hash())).toEqual(frames.map((frame) => ticks[frame].hash));
  expect(record.frames).toHaveLength(ticks.length);
  // Bounces are lossless, so the energy stays as it was, wind and all.
  const energies = record.frames.flatMap(({ movers: [ball], pull }) =>
    ball?.id === record.frames[0].movers[0].id ? energyOf(ball, pull) : [],
  );
  expect(Math.max(...energies) / Math.min(...energies)).toBeCloseTo(1, 2);
});

test.each([0, 1, 3])(
  'the last shot is found at its own tick, after %i others and a wait before each',
  (others) => {
    const run = runOf(pegGame);
    let before = '';
    for (let shot = 0; shot <= others; shot++) {
      for (let tick = 0; tick < 30; tick++) run.tick();
      before = run.hash();
      playTurn(run);
    }
    expect(finish(replayTo(run)).run.hash()).toBe(before);
  },
);

test("the interval of a win rate is Wilson's", () => {
  expect(wilsonInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect([wilsonInterval(0, 20), wilsonInterval(20, 20)]).toEqual([
    [0, expect.closeTo(0.1611, 4)],
    [expect.closeTo(0.8389, 4), 1],
  ]);
});

test.each([
  [0, 0, true],
  [5, 0, true],
  [6, 0, false],
  [0, 6, false],
  [60, 40, true],
  [61, 39, false],
])('with %i seeds higher and %i lower, within the noise is %s', (higher, lower, isNoise) => {
  const ours = [...Array(higher).fill(9), ...Array(lower).fill(-1), 0, 0, 0];
  expect(
    isWithinNoise(
      ours,
      ours.map(() => 0),
    ),
  ).toBe(isNoise);
});

test('the measures of feel', () => {
  const turns = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((pegs) => ({
    pegs,
    ticks: 600 - 60 * pegs,
    ticksAbove: 33,
  }));
  expect(feelOf(turns)).toEqual({
    pegsPerShot: 4.5,
    smallShotShare: 0.3,
    turnSeconds: { median: 5.5, p90: 9 },
    offFieldShare: 0.1,
  });
});

test('a sweep is evenly spaced, free of dust, and whole where it must be', () => {
  const values = (field, ends) =>
    sweep({}, field, pegGame.format.tunables[field], ends).map(({ tuning }) => tuning[field]);
  expect(values('gravity', [0.1, 0.3, 5])).toEqual([0.1, 0.15, 0.2, 0.25, 0.3]);
  expect(values('substeps', [3, 1, 7])).toEqual([3, 2, 1]);
});

test('results keep their order however the lanes finish, and a name in a chart stays text', async () => {
  const setup = standardSetup(pegGame, 10);
  const candidates = [
    { name: 'a', tuning: {} },
    { name: '<b>&', tuning: { gravity: 1 } },
  ];
  const comparison = { game: 'shadow-bounce', bot: 'casual', setup, candidates, runs: 8 };
  const lane =
    (turns) =>
    async ({ setup: { seed, tuning } }) => {
      for (let turn = 0; turn < turns; turn++) await null;
      return { isWon: seed % 2 === 0, score: seed + tuning.gravity, turns: [] };
    };
  const results = await compareTunings(comparison, [lane(17), lane(0), lane(3)], () => {});
  expect(results).toEqual(await compareTunings(comparison, [lane(0)], () => {}));
  expect(results[1]).toMatchObject({
    winRate: 0.5,
    meanScore: 14.5,
    withinNoise: { winRate: true, meanScore: false },
  });
  expect(drawChart(results, 3)).toContain('&#60;b&#62;&#38;');
  expect(drawChart(results, 1, 'gravity')).not.toMatch(/<b>|NaN/);
});
