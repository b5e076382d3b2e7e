import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { digest } from '../../src/rules/hash';
import { randomStream } from '../../src/rules/random';
import { pegShape } from '../../src/rules/shadow-bounce/board';
import { CENTREPIECES } from '../../src/rules/shadow-bounce/night/boards/centrepieces/table';
import { generateBoard, tryBoard } from '../../src/rules/shadow-bounce/night/boards/generate';
import { LAYOUTS } from '../../src/rules/shadow-bounce/night/boards/layouts';
import { ORNAMENTS, UPRIGHTS } from '../../src/rules/shadow-bounce/night/boards/ornaments';
import { pegsOf } from '../../src/rules/shadow-bounce/night/boards/pegs';
import { moved } from '../../src/rules/shadow-bounce/night/boards/strokes';
import { RAYS, RIPPLES } from '../../src/rules/shadow-bounce/night/boards/surrounds';
import { cornersOf } from '../../src/rules/shapes';
import { add, distance } from '../../src/rules/vector';
import { standardSetup } from '../../src/sim/playable';
import { clusters, overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { Trials } from '../../src/sim/shadow-bounce/analysis/trials';
import { pegGame } from '../../src/sim/shadow-bounce/playable';

const HOURS = [...Array(12).keys()];
const random = randomStream(1, 'night-boards');
const SEEDS = [
  0,
  -1,
  Number.MAX_SAFE_INTEGER,
  Number.MIN_SAFE_INTEGER,
  ...Array.from({ length: 6 }, () => Math.floor(random() * 2 ** 32)),
];
const NIGHTS = SEEDS.map((seed) => HOURS.map((hour) => generateBoard(seed, hour)));
const BOARDS = NIGHTS.flat();

const count = (pegs, ...fields) => pegs.filter((peg) => fields.some((field) => field in peg)).length;
const namesOfThoseThat = (fail) => BOARDS.filter(({ pegs }) => fail(pegs)).map(({ name }) => name);

function outlineOf(peg) {
  const shape = pegShape(peg);
  const square = () => ({ kind: 'box', width: 2 * shape.radius, height: 2 * shape.radius });
  return cornersOf(shape.kind === 'circle' ? square() : shape).map((corner) => add(peg, corner));
}

test('a board depends only on its seed and hour, and is one that a replay can hold', () => {
  expect(generateBoard(SEEDS[5], 7)).toEqual(NIGHTS[5][7]);
  for (const board of BOARDS)
    expect(v.parse(pegFormat.boardSchema, JSON.parse(JSON.stringify(board)))).toEqual(board);
  expect(namesOfThoseThat((pegs) => count(pegs, 'target', 'slide', 'orbit') > 0)).toEqual([]);
});

test('the boards of a seed never change, because replays hold only the seed', () => {
  expect(NIGHTS.slice(0, 5).map((night) => digest(JSON.stringify(night)))).toEqual([
    '866ba6f7b7ad2f46',
    '13ca994613cfb6e1',
    'a06ef60368fd27fe',
    '84120f5d767ca049',
    '75015a3141ee5470',
  ]);
});

test.each([-1, 12, 0.5, Number.NaN])('there is no hour %d', (hour) => {
  expect(() => generateBoard(1, hour)).toThrow(
    `There is no hour ${hour}; expected a whole number from 0 to 11.`,
  );
});

test('no centrepiece comes twice in a night, and no board twice among many nights', () => {
  for (const night of NIGHTS) {
    const centrepieces = night.map(({ name }) => CENTREPIECES.find((motif) => name.startsWith(motif.name)));
    expect(new Set(centrepieces).size).toBe(12);
  }
  expect(new Set(BOARDS.map(({ pegs }) => JSON.stringify(pegs))).size).toBe(BOARDS.length);
});

test('boards have 70 to 130 pegs, mostly blue, and get fuller through the night', () => {
  for (const { name, pegs } of BOARDS) {
    const blue = pegs.filter(({ colour }) => colour === 'blue');
    const plain = blue.filter(({ shape, hang, rope }) => shape === 'round' && !hang && !rope);
    expect(pegs.length, name).toBeGreaterThanOrEqual(70);
    expect(pegs.length, name).toBeLessThanOrEqual(130);
    expect(blue.length / pegs.length, name).toBeGreaterThanOrEqual(0.85);
    expect(plain.length, name).toBeGreaterThanOrEqual(25);
    expect(count(pegs, 'hang', 'rope'), name).toBeLessThanOrEqual(14);
  }
  const meanAt = (hour) => NIGHTS.reduce((sum, night) => sum + night[hour].pegs.length, 0) / NIGHTS.length;
  expect([0, 5, 11].map((hour) => Math.round(meanAt(hour) / 10))).toEqual([8, 10, 12]);
});

test('pegs fill the field, keep to their bounds and never overlap', () => {
  const isOut = ({ x, y }) => x < 24 || x > 1000 || y < 150 || y > 690;
  const spanOf = (pegs, axis) => {
    const places = pegs.flatMap(outlineOf).map((point) => point[axis]);
    return Math.max(...places) - Math.min(...places);
  };
  expect(namesOfThoseThat((pegs) => pegs.flatMap(outlineOf).some(isOut))).toEqual([]);
  expect(namesOfThoseThat((pegs) => spanOf(pegs, 'x') < 800 || spanOf(pegs, 'y') < 400)).toEqual([]);
  expect(namesOfThoseThat((pegs) => overlaps(pegs).length > 0)).toEqual([]);
});

test('no motif overlaps itself, whether small and close or large and open', () => {
  const overlapsAt = ({ drawing }, scale, spacing) =>
    overlaps(moved(drawing, { x: 0, y: 0, angle: 0 }, scale).flatMap((stroke) => pegsOf(stroke, spacing, 1)))
      .length > 0;
  const motifs = [...CENTREPIECES, ...ORNAMENTS, ...UPRIGHTS, ...RAYS, RIPPLES];
  expect(motifs.filter((motif) => overlapsAt(motif, 0.75, 28) || overlapsAt(motif, 1.35, 76))).toEqual([]);
});

test('each has three to six lanterns, some in reach of another and some not', () => {
  for (const { name, pegs } of BOARDS) {
    const lanterns = pegs.filter(({ lantern }) => lantern);
    const chained = lanterns.filter((a) => lanterns.some((b) => a !== b && distance(a, b) <= 240));
    expect([3, 4, 5, 6], name).toContain(lanterns.length);
    expect([chained.length > 0, chained.length < lanterns.length], name).toEqual([true, true]);
  }
});

test('most have a prism or two, and some have each other piece', () => {
  const shareWith = (field) => namesOfThoseThat((pegs) => count(pegs, field) > 0).length / BOARDS.length;
  expect(shareWith('prism')).toBeGreaterThan(0.6);
  expect(namesOfThoseThat((pegs) => count(pegs, 'prism') > 2)).toEqual([]);
  for (const field of ['reflector', 'shade', 'bumper', 'portal', 'hang', 'rope'])
    expect(shareWith(field), field).toBeGreaterThan(0.02);
});

test('the largest ball passes between any two grey pegs and the walls, and can rest on none', () => {
  for (const { name, pegs } of BOARDS) {
    const greys = pegs.filter(({ colour }) => colour === 'grey');
    expect(clusters(greys, [...greys.keys()], 44), name).toHaveLength(greys.length);
    expect(
      greys.flatMap(outlineOf).filter(({ x }) => x < 44 || x > 980),
      name,
    ).toEqual([]);
    expect(
      greys.filter(({ shape, angle, bend }) => shape !== 'round' && (bend || Math.abs(angle) !== 45)),
      name,
    ).toEqual([]);
  }
});

test('every centrepiece soon fits every layout, at either end of its hours, so the search always ends', () => {
  const misfits = LAYOUTS.flatMap((third, index) =>
    third.flatMap((layout, place) =>
      CENTREPIECES.flatMap((centrepiece) =>
        [4 * index, 4 * index + 3].flatMap((hour) => {
          const draws = randomStream(hour, place, centrepiece.name);
          for (let attempt = 0; attempt < 60; attempt++) {
            const board = tryBoard({ layout, centrepiece, hour }, draws, (attempt % 5) / 4);
            if (board) return [];
          }
          return [`${centrepiece.name} in layout ${place} at hour ${hour}`];
        }),
      ),
    ),
  );
  expect(misfits).toEqual([]);
});

test.each([0, 5, 11])(
  'with real physics, the board of hour %i has no trap and no unreachable peg',
  (hour) => {
    const trials = new Trials(standardSetup(pegGame, 0, [NIGHTS[0][hour]], 'adventure'));
    for (let sample = 0; sample < 4; sample++) trials.playSample();
    while (trials.unreached.length > 0 && trials.probes < 3600) trials.probe();
    expect([trials.releases, trials.unreached]).toEqual([[], []]);
  },
);
