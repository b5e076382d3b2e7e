import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { isTakenByLight } from '../../src/rules/shadow-bounce/messages';
import { standardSetup } from '../../src/sim/playable';
import { aimAt } from '../../src/sim/shadow-bounce/aim';
import { overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { Trials } from '../../src/sim/shadow-bounce/analysis/trials';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { Forecaster } from '../../src/sim/shadow-bounce/forecast';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { bestShotNow } from '../../src/sim/shadow-bounce/search';
import { finish } from '../../src/sim/work';
import { blue, board, grey } from '../support/boards';
import { expectRestorable, runOf } from '../support/replays';

const SAMPLE = readBoard('sample.csv', readFileSync('boards/samples/lantern-festival.csv'));
const lantern = (x, y) => ({ ...grey(x, y), lantern: true });
const target = (x, y) => ({ ...blue(x, y), target: true });
const runOn = (...pegs) => runOf(pegGame, { mode: 'adventure', boards: [board(...pegs)] });
const DOWN = { x: 512, y: 400 };

test('aiming at a lantern marks the pegs that it would take, and the lanterns that it would reach', () => {
  const run = runOn(
    lantern(512, 300),
    target(580, 300),
    target(620, 300),
    lantern(300, 300),
    lantern(100, 300),
    target(50, 700),
  );
  expect(new Forecaster().guide(run, DOWN).light).toEqual({
    taken: [1],
    flashes: [{ lantern: 0, reached: [3] }],
    beams: [],
  });
  expect([new Forecaster().guide(run, aimAt(12)).light, run.state.litLanterns]).toEqual([null, []]);
});

test('aiming at a prism gives its beam', () => {
  const run = runOn({ ...grey(512, 300), prism: true }, target(512, 500), target(50, 700));
  expect(new Forecaster().guide(run, DOWN).light).toMatchObject({
    taken: [1],
    beams: [
      {
        path: [
          { x: 512, y: 284 },
          { x: 512, y: 768 },
        ],
      },
    ],
  });
});

test('what the guide marks is what the shot takes, at every aim and with the rope swinging', () => {
  const run = runOf(pegGame, { mode: 'adventure', boards: [SAMPLE.board] });
  const forecaster = new Forecaster();
  run.send({ type: 'fire', aim: aimAt(14) });
  while (run.state.phase === 'flying') run.tick();
  let lit = 0;
  for (let degrees = -80; degrees <= 80; degrees += 0.5) {
    const { light } = forecaster.guide(run, aimAt(degrees));
    const shot = forecaster.fire(run, aimAt(degrees));
    let events = [];
    while (shot.state.phase === 'flying' && !events.some(({ type }) => type === 'peg-struck'))
      events = shot.tick();
    expect(light?.taken ?? []).toEqual(events.filter(isTakenByLight).map(({ peg }) => peg));
    lit += Number(light !== null);
  }
  expect(lit).toBeGreaterThan(5);
});

/** A red peg in a box that no ball can enter, with a slit that faces a lantern. */
const CAGED = [
  target(700, 400),
  ...[-40, 40].map((down) => ({ ...grey(700, 400 + down, 'horizontal'), size: { x: 90, y: 10 } })),
  { ...grey(740, 400, 'vertical'), size: { x: 10, y: 70 } },
  ...[-20, 20].map((down) => ({ ...grey(660, 400 + down, 'vertical'), size: { x: 10, y: 30 } })),
];

test('the analysis counts a peg that only light can reach as reached, and one behind shade that can be lifted', () => {
  const unreached = (...pegs) => {
    const trials = new Trials(standardSetup(pegGame, 0, [board(...pegs)], 'adventure'));
    while (trials.unreached.length > 0 && trials.probes < 400) trials.probe();
    return trials.unreached;
  };
  const plug = { ...grey(645, 400), size: 8, shade: true };
  expect([
    unreached(...CAGED, grey(600, 400)),
    unreached(...CAGED, lantern(600, 400)),
    unreached(...CAGED, plug, lantern(600, 400)),
  ]).toEqual([[0], [], []]);
});

test('the coach and the casual bot play for a chain of lanterns', () => {
  const run = runOn(...CAGED, lantern(600, 400), lantern(420, 300));
  expect(finish(bestShotNow(run.rules, run.state, [])).clearsBoard).toBe(true);
  const bot = pegBots.casual(1);
  while (run.status === 'playing') {
    for (const command of bot(run.state)) run.send(command);
    run.tick();
  }
  expect([run.status, run.state.turn < 3]).toEqual(['won', true]);
});

test('the sample loads with no warning, and its bent bricks overlap only when one is pushed into the next', () => {
  const { pegs } = SAMPLE.board;
  expect([SAMPLE.warnings, overlaps(pegs)]).toEqual([[], []]);
  const last = pegs.at(-1);
  expect(overlaps([...pegs.slice(0, -1), { ...last, x: last.x - 5 }])).toEqual([
    [pegs.length - 2, pegs.length - 1],
  ]);
});

test('a run with every piece goes on the same when restored in any tick', () => {
  const run = expectRestorable(
    runOf(pegGame, { mode: 'adventure', boards: [SAMPLE.board] }),
    pegBots.casual(2),
    600,
  );
  expect(run.state.litLanterns.length).toBeGreaterThan(2);
});

test('in Adventure a glancing ball slides along a row of bent bricks of any size', () => {
  const row = (length) =>
    Array.from({ length: 9 }, (_, index) => {
      const turn = ((index - 4) * length) / 200;
      const place = blue(512 - 200 * Math.sin(turn), 300 + 200 * Math.cos(turn), 'horizontal');
      return { ...place, angle: (turn * 180) / Math.PI, size: { x: length, y: 16 }, bend: -200 };
    });
  for (const length of [32, 56]) {
    const run = runOn(...row(length), target(50, 700));
    for (const peg of run.state.pegs) if (peg.colour === 'green') peg.colour = 'blue';
    const turn = (4.3 * length) / 200;
    const velocity = { x: 10 * Math.cos(turn + 0.15), y: 10 * Math.sin(turn + 0.15) };
    run.send({
      type: 'throw-ball',
      at: { x: 512 - 179 * Math.sin(turn), y: 300 + 179 * Math.cos(turn) },
      velocity,
    });
    const events = Array.from({ length: 70 }, () => run.tick()).flat();
    expect(
      events.filter(({ style }) => style === 'slide'),
      `bricks of ${length}`,
    ).toHaveLength(1);
  }
});
