import { afterEach, expect, test, vi } from 'vitest';
import { isDailyBoard } from '../../src/app/games/shadow-bounce/adventure/daily-board';
import { FogOfWar } from '../../src/app/games/shadow-bounce/adventure/fog-of-war';
import { boardProgression as progression } from '../../src/app/games/shadow-bounce/adventure/progression';
import { seenIn } from '../../src/app/games/shadow-bounce/adventure/seen-pegs';
import { dailySeed, streakOf } from '../../src/app/games/shadow-bounce/daily';
import { mergeTrophies } from '../../src/formats/saves';
import { adventureBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { aimedPlayer } from '../../src/sim/shadow-bounce/players';
import { blue, board } from '../support/boards';
import { playedBy, runOf } from '../support/replays';
import { inWords } from '../support/results';

const BOARDS = pegGame.format.builtInBoards('adventure');
const [FIRST, SECOND] = BOARDS;
const NOON = Date.parse('2027-03-01T12:00:00Z');
const won = playedBy(pegBots.expert(1), runOf(pegGame, { mode: 'adventure', boards: [FIRST] }));

const dailyBoards = (seed) => BOARDS.filter((each) => isDailyBoard({ seed, boards: [each] }));

afterEach(() => vi.useRealTimers());

const clearedUpTo = (count) =>
  Object.fromEntries(BOARDS.slice(0, count).map(({ name }) => [`adventure/${name}/cleared`, 1]));

/** The result of the won run, as if it had been on other boards or had ended otherwise. */
function resultOf({ held = {}, state, ...changes } = {}) {
  const setup = { ...won.setup, ...changes };
  const { boards } = setup;
  return inWords(
    progression.resultOf(setup, { ...won.state, boards, power: boards[0].power, ...state }, held),
  );
}

test('a cleared board earns its stars, and opens the next', () => {
  const { trophies, sequel, legend } = resultOf();
  expect(trophies).toEqual({
    'adventure/First Bloom/cleared': won.state.score,
    'adventure/First Bloom/par': won.state.score,
  });
  expect(legend).toHaveLength(3);
  expect([progression.boardsFor({}), progression.boardsFor(trophies), sequel.boards]).toEqual([
    [FIRST],
    [SECOND],
    [SECOND],
  ]);
});

test('an unranked run earns only the first star; a duel, or a board that only shares the name, earns none', () => {
  expect(resultOf({ state: { ranked: false } }).trophies).toEqual({ 'adventure/First Bloom/cleared': 0 });
  expect(resultOf({ mode: 'duel' })).toEqual({ trophies: {}, honours: [] });
  expect(resultOf({ boards: [{ ...FIRST, pegs: FIRST.pegs.slice(1) }] })).toEqual({
    trophies: {},
    honours: [],
  });
});

test('a result names what the board opens, the first time, and a chosen power lasts until a new one comes', () => {
  const after = (index, cleared) => {
    const { honours, sequel } = resultOf({ boards: [BOARDS[index]], held: clearedUpTo(cleared) });
    return [honours, sequel?.keepsChoices];
  };
  expect([0, 2, 5, 29].map((index) => after(index, index))).toEqual([
    [[], true],
    [['New power: Long guide'], false],
    [['New world: The Carnival', 'New power: Fire ball'], false],
    [['The Adventure is complete'], undefined],
  ]);
  expect([after(5, 6)[0], after(29, 30)[0]]).toEqual([[], []]);
});

test.each([5, 29])(
  'board %i, won from a link before it is reached, earns nothing and leads nowhere',
  (index) => {
    expect(resultOf({ boards: [BOARDS[index]], held: clearedUpTo(2) })).toEqual({
      trophies: {},
      honours: [],
      note: expect.stringContaining('not reached this board'),
    });
  },
);

test('a continued run in the dark shows faintly what its shots had lit, and nothing else', () => {
  const dark = { ...board(blue(440, 500), blue(20, 700), blue(1000, 700)), isDark: true };
  const run = playedBy(
    aimedPlayer([{ x: 512, y: 300 }]),
    runOf(pegGame, { mode: 'adventure', boards: [dark] }),
  );
  const fog = new FogOfWar(run.state);
  fog.recall(seenIn(run).pieces);
  expect([0, 1, 2].map((peg) => fog.opacityOf(peg))).toEqual([0.26, 0, 0]);
});

test('trophies merge to the better figure', () => {
  expect(mergeTrophies({ a: 5, b: 1 }, { b: 3, a: 2, constructor: 1 })).toEqual({
    a: 5,
    b: 3,
    constructor: 1,
  });
});

test('a daily board of the first release goes by the UTC date, keeps its seed, and counts only on its day', () => {
  expect(
    ['2027-03-01T00:00:00Z', '2027-03-01T18:59:59-05:00', '2027-03-01T19:00:00-05:00'].map((time) =>
      dailySeed(Date.parse(time)),
    ),
  ).toEqual([20270301, 20270301, 20270302]);
  const setup = { ...won.setup, seed: 20270301, boards: dailyBoards(20270301) };
  const daily = { seed: setup.seed, boards: setup.boards };
  const lookalikes = [
    won.setup,
    { ...setup, boards: [{ ...setup.boards[0], pegs: FIRST.pegs.slice(1) }] },
    ...BOARDS.map((each) => ({ seed: 20271399, boards: [each] })),
  ];
  expect([setup, ...lookalikes].map(progression.keepsSeed)).toEqual([true, ...lookalikes.map(() => false)]);
  vi.setSystemTime(NOON);
  expect(resultOf({ ...daily, held: { 'daily/20270228': 5 } })).toEqual({
    trophies: { 'daily/20270301': won.state.score },
    honours: ['2-day streak'],
  });
  const otherPower = setup.boards[0].power === 'flare' ? 'fire' : 'flare';
  for (const state of [{ ranked: false }, { power: otherPower }])
    expect(resultOf({ ...daily, state }).trophies).toEqual({ 'daily/20270301': 0 });
  vi.setSystemTime(Date.parse('2027-03-02T00:10:00Z'));
  expect(resultOf(daily).trophies).toEqual({ 'daily/20270301': won.state.score });
  vi.setSystemTime(NOON + 86_400_000);
  expect(resultOf({ ...daily, held: { 'daily/20270302': 5 } })).toEqual({
    trophies: {},
    honours: [],
    note: expect.stringContaining('adds nothing to your streak'),
  });
});

test('a streak runs over the end of a month, and stands until a whole day is missed', () => {
  const played = { 'daily/20270225': 1, 'daily/20270227': 0, 'daily/20270228': 1 };
  expect([
    streakOf(played, NOON),
    streakOf({ ...played, 'daily/20270301': 1 }, NOON),
    streakOf(played, NOON + 86_400_000),
  ]).toEqual([2, 3, 0]);
});

test("a run of a released board still earns its place's stars, and leads on to the remade next one", () => {
  const [released] = adventureBoards(1);
  const { trophies, sequel } = resultOf({ boards: [released], ruleset: 1 });
  expect([Object.keys(trophies)[0], sequel.boards]).toEqual(['adventure/First Bloom/cleared', [SECOND]]);
});

test('a daily run that was begun on a released board is still the daily board', () => {
  const seed = dailySeed(NOON);
  const released = adventureBoards(1).filter(({ name }) => name === dailyBoards(seed)[0].name);
  expect([released, adventureBoards(1).slice(0, 1)].map((boards) => isDailyBoard({ seed, boards }))).toEqual([
    true,
    false,
  ]);
});
