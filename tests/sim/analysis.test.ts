import { expect, test } from 'vitest';
import { t } from '../../src/i18n/translate';
import { standardSetup } from '../../src/sim/playable';
import { analyse } from '../../src/sim/shadow-bounce/analysis/analyse';
import { findingsOf } from '../../src/sim/shadow-bounce/analysis/findings';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blue, board, grey } from '../support/boards';

/** The report after some rounds, which is enough for a clear case. */
function reportOn(pegs, { rounds = 10, mode } = {}) {
  const reports = [];
  const work = analyse(standardSetup(pegGame, 0, [board(...pegs)], mode), (report) => reports.push(report));
  while (reports.length < rounds) work.next();
  return reports.at(-1);
}

const tray = (x, y) => [
  ...[-64, -32, 0, 32, 64].map((offset) => grey(x + offset, y, 'horizontal')),
  ...[-4, -36, -68].flatMap((rise) => [-92, 92].map((offset) => grey(x + offset, y + rise, 'vertical'))),
];
const cage = (x, y) =>
  Array.from({ length: 12 }, (_, step) =>
    grey(x + 64 * Math.sin(step * 0.5236), y + 64 * Math.cos(step * 0.5236)),
  );

test('an open board raises no alarm, even with lone grey pegs and blue ones in its corners', () => {
  const pegs = [
    blue(20, 20),
    blue(1000, 750),
    blue(512, 300),
    blue(512, 332),
    grey(300, 300),
    grey(512, 500),
    grey(800, 420),
  ];
  const report = reportOn(pegs, { rounds: 20 });
  expect(findingsOf(pegs, report)).toEqual([]);
  expect(report.clearRate).toBe(1);
  expect(report.par).toBeLessThan(4);
});

test('a peg in a grey cage is unreachable, and one behind blue pegs is not', () => {
  const shield = cage(700, 400).map((peg) => ({ ...peg, colour: 'blue' }));
  const pegs = [blue(700, 400), blue(300, 400), ...cage(300, 400), ...shield];
  const report = reportOn(pegs);
  expect(report.unreachable).toEqual([1]);
  const [finding] = findingsOf(pegs, report);
  expect({ ...finding, words: t(finding.words) }).toEqual({
    words: 'No ball reaches this peg',
    at: { x: 300, y: 400 },
    pegs: [1],
  });
});

test('a peg that only released balls reach is unreachable', () => {
  const floor = Array.from({ length: 32 }, (_, index) => grey(16 + 32 * index, 400, 'horizontal'));
  expect(reportOn([blue(512, 600), ...floor], { rounds: 4 }).unreachable).toEqual([0]);
});

test('two trays are two traps, at their grey pegs', () => {
  const { traps } = reportOn([blue(512, 200), ...tray(250, 500), ...tray(760, 560)], { rounds: 20 });
  expect(traps.map(({ x, y }) => [x, y]).sort()).toEqual([
    [expect.closeTo(250, -2), expect.closeTo(500, -2)],
    [expect.closeTo(760, -2), expect.closeTo(560, -2)],
  ]);
  expect(traps[0].rate).toBeGreaterThanOrEqual(traps[1].rate);
});

test('a peg under the launcher is hotter than one in a corner', () => {
  const [near, far] = reportOn([blue(512, 90), blue(1000, 20)], { rounds: 4 }).heat;
  expect(near).toBeGreaterThan(0.8);
  expect(far).toBeLessThan(0.2);
});

test('overlaps and pegs cut by the edge are found, and flush bricks are neither', () => {
  const pegs = [
    blue(100, 100),
    blue(110, 100),
    blue(300, 100, 'horizontal'),
    blue(332, 100, 'horizontal'),
    blue(332, 120),
    blue(1020, 300),
  ];
  expect(reportOn(pegs, { rounds: 1 })).toMatchObject({
    overlaps: [
      [0, 1],
      [3, 4],
    ],
    offField: [5],
  });
});

test('under the mirror bounce a shallow tray is a trap, for balls that pegs have slowed', () => {
  const field = Array.from({ length: 60 }, (_, index) =>
    blue(130 + (index % 12) * 48 + 24 * (Math.floor(index / 12) % 2), 200 + 48 * Math.floor(index / 12)),
  );
  const { traps } = reportOn([...field, ...tray(300, 460).slice(0, 7)], {
    mode: 'adventure',
    rounds: 20,
  });
  expect(traps).toMatchObject([{ x: expect.closeTo(300, -2), y: expect.closeTo(460, -1) }]);
});
