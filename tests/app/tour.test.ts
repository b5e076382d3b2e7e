import { afterEach, expect, test, vi } from 'vitest';
import { dailyBoards, dailySeed, streakOf } from '../../src/app/shadow-bounce/adventure/daily';
import { tour } from '../../src/app/shadow-bounce/adventure/tour';
import { Veil } from '../../src/app/shadow-bounce/adventure/veil';
import { mergeTrophies } from '../../src/formats/saves';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/game';
import { aimedPlayer } from '../../src/sim/shadow-bounce/players';
import { blue, board } from '../support/boards';
import { playedBy, runOf } from '../support/replays';

const [FIRST, SECOND] = pegGame.format.builtInBoards('adventure');
const NOON = Date.parse('2027-03-01T12:00:00Z');
const won = playedBy(pegBots.expert(1), runOf(pegGame, { mode: 'adventure', boards: [FIRST] }));

afterEach(() => vi.useRealTimers());

test('a cleared board earns its stars, and opens the next', () => {
  const trophies = tour.trophiesOf(won.setup, won.state);
  expect(trophies).toEqual({
    'adventure/First Bloom/cleared': won.state.score,
    'adventure/First Bloom/par': won.state.score,
  });
  expect([tour.boardsFor({}), tour.boardsFor(trophies), tour.sequel(won.setup).boards]).toEqual([
    [FIRST],
    [SECOND],
    [SECOND],
  ]);
});

test('an unranked run earns only the first star; a duel, or a board that only shares the name, earns none', () => {
  expect(tour.trophiesOf(won.setup, { ...won.state, ranked: false })).toEqual({
    'adventure/First Bloom/cleared': 0,
  });
  expect(tour.trophiesOf({ ...won.setup, mode: 'duel' }, won.state)).toEqual({});
  expect(
    tour.trophiesOf({ ...won.setup, boards: [{ ...FIRST, pegs: FIRST.pegs.slice(1) }] }, won.state),
  ).toEqual({});
});

test('a result names what the board opens, and a chosen power lasts until a new one comes', () => {
  const after = (index) => {
    const setup = { ...won.setup, boards: [pegGame.format.builtInBoards('adventure')[index]] };
    return [tour.honours(setup, won.state, {}), tour.sequel(setup)?.keepsChoices];
  };
  expect([0, 2, 5, 29].map(after)).toEqual([
    [[], true],
    [['New power: Long guide'], false],
    [['New world: The Carnival', 'New power: Fire ball'], false],
    [['The Adventure is complete'], undefined],
  ]);
});

test('a continued run in the dark shows faintly what its shots had lit, and nothing else', () => {
  const dark = { ...board(blue(440, 500), blue(20, 700), blue(1000, 700)), isDark: true };
  const run = playedBy(
    aimedPlayer([{ x: 512, y: 300 }]),
    runOf(pegGame, { mode: 'adventure', boards: [dark] }),
  );
  const veil = new Veil(run.state);
  veil.recall(run);
  expect([0, 1, 2].map((peg) => veil.opacityOf(peg))).toEqual([0.26, 0, 0]);
});

test('trophies merge to the better figure', () => {
  expect(mergeTrophies({ a: 5, b: 1 }, { b: 3, a: 2, constructor: 1 })).toEqual({
    a: 5,
    b: 3,
    constructor: 1,
  });
});

test('the daily board goes by the UTC date, keeps its seed, and counts only on its day', () => {
  expect(
    ['2027-03-01T00:00:00Z', '2027-03-01T18:59:59-05:00', '2027-03-01T19:00:00-05:00'].map((time) =>
      dailySeed(Date.parse(time)),
    ),
  ).toEqual([20270301, 20270301, 20270302]);
  expect(
    new Set(Array.from({ length: 28 }, (_, day) => dailyBoards(20270301 + day)[0].name)).size,
  ).toBeGreaterThan(14);
  const setup = { ...won.setup, seed: 20270301, boards: dailyBoards(20270301) };
  expect([tour.keepsSeed(setup), tour.keepsSeed(won.setup), tour.sequel(setup)]).toEqual([true, false, null]);
  vi.setSystemTime(NOON);
  expect(tour.trophiesOf(setup, won.state)).toEqual({ 'daily/20270301': won.state.score });
  expect(tour.trophiesOf(setup, { ...won.state, ranked: false })).toEqual({ 'daily/20270301': 0 });
  expect(tour.honours(setup, won.state, { 'daily/20270301': 0, 'daily/20270228': 5 })).toEqual([
    '2-day streak',
  ]);
  vi.setSystemTime(Date.parse('2027-03-02T00:10:00Z'));
  expect(tour.trophiesOf(setup, won.state)).toEqual({ 'daily/20270301': won.state.score });
  vi.setSystemTime(NOON + 86_400_000);
  expect(tour.trophiesOf(setup, won.state)).toEqual({});
});

test('a streak runs over the end of a month, and stands until a whole day is missed', () => {
  const played = { 'daily/20270225': 1, 'daily/20270227': 0, 'daily/20270228': 1 };
  expect([
    streakOf(played, NOON),
    streakOf({ ...played, 'daily/20270301': 1 }, NOON),
    streakOf(played, NOON + 86_400_000),
  ]).toEqual([2, 3, 0]);
});
