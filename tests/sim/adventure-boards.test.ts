import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORLDS } from '../../src/app/games/shadow-bounce/adventure/worlds';
import { readReplayText } from '../../src/formats/link';
import { adventureBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { starsOf } from '../../src/rules/shadow-bounce/modes/stars';
import { standardSetup } from '../../src/sim/playable';
import { aimAt } from '../../src/sim/shadow-bounce/aim';
import { overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { Trials } from '../../src/sim/shadow-bounce/analysis/trials';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { playedBy, runOf } from '../support/replays';

const BOARDS = pegGame.format.builtInBoards('adventure');
const isClearedBy = (bot, board, seed) =>
  playedBy(pegBots[bot](seed), runOf(pegGame, { mode: 'adventure', boards: [board], seed })).status === 'won';

test('all thirty boards load with no warning, and have no overlap and no unreachable peg', () => {
  const files = readdirSync('boards/adventure');
  expect(new Set(BOARDS.map(({ name }) => name)).size).toBe(30);
  BOARDS.forEach((each, index) => {
    const reading = readBoard(files[index], readFileSync(`boards/adventure/${files[index]}`));
    const trials = new Trials(standardSetup(pegGame, 0, [each], 'adventure'));
    while (trials.unreached.length > 0 && trials.probes < 3600) trials.probe();
    expect([reading.board.pegs, reading.warnings, overlaps(each.pegs), trials.unreached], each.name).toEqual([
      each.pegs,
      [],
      [],
      [],
    ]);
  });
});

test('each file states the settings of its board on the map', () => {
  readdirSync('boards/adventure').forEach((file, index) => {
    const { world, ...settings } = BOARDS[index];
    const { board } = readBoard(file, readFileSync(`boards/adventure/${file}`));
    expect(board).toEqual({ ...settings, scene: WORLDS[world].scene });
  });
});

test('each is full and wide, and keeps the name, place, power and darkness that it was released with', () => {
  const released = adventureBoards(1);
  BOARDS.forEach(({ pegs, par: _, ...settings }, index) => {
    const across = pegs.filter(({ colour }) => colour === 'blue').map(({ x }) => x);
    const isWide = Math.max(...across) - Math.min(...across) >= 0.8 * 1024;
    expect([across.length >= 80, across.length <= 140, isWide], settings.name).toEqual([true, true, true]);
    expect(released[index]).toMatchObject(settings);
  });
});

test('lanterns are on every board, and each later piece first comes on the board that opens its world', () => {
  const firstWith = (...extras) =>
    BOARDS.findIndex(({ pegs }) => pegs.some((peg) => extras.some((extra) => extra in peg)));
  expect(BOARDS.filter(({ pegs }) => !pegs.some(({ lantern }) => lantern))).toEqual([]);
  expect([
    firstWith('hang', 'rope'),
    firstWith('slide', 'orbit'),
    firstWith('prism'),
    firstWith('shade'),
  ]).toEqual([6, 12, 18, 24]);
  expect([firstWith('bumper'), firstWith('reflector'), firstWith('portal')]).toEqual([6, 19, 20]);
  expect(BOARDS.filter(({ isDark }) => isDark).map(({ world }) => world)).toEqual(Array(6).fill(4));
});

test.each([0, 12, -12])(
  'on the first board, a first shot at %i degrees sets off a chain of lanterns',
  (degrees) => {
    const run = runOf(pegGame, { mode: 'adventure', boards: [BOARDS[0]] });
    run.send({ type: 'fire', aim: aimAt(degrees) });
    while (run.state.phase === 'flying') run.tick();
    expect(run.state.litLanterns.length).toBeGreaterThan(1);
  },
);

test.each(
  BOARDS.filter(({ pegs }) => pegs.filter(({ colour, lantern }) => colour === 'grey' && !lantern).length > 6),
)('$name seldom holds a ball among its grey pegs', (board) => {
  const trials = new Trials(standardSetup(pegGame, 0, [board], 'adventure'));
  for (let sample = 0; sample < 40; sample++) trials.playSample();
  expect(trials.releases.length).toBeLessThan(2);
});

test.each(BOARDS.map((board, index) => [board.name, board, index]))(
  'a stored run wins every star of %s',
  (_, board, index) => {
    const link = readFileSync(`tests/stored/stars/${String(index + 1).padStart(2, '0')}.link.txt`, 'utf8');
    const { state } = finish(
      verify(
        pegGame,
        readReplayText(link, () => pegGame.format),
      ),
    );
    expect([state.boards, state.ranked, state.power, starsOf(state)]).toEqual([
      [board],
      true,
      board.power,
      { cleared: true, par: true, everyPeg: true },
    ]);
  },
);

test.each([
  [0, 0.75, 1],
  [4, 0.15, 0.45],
])('in world %i, casual clears from %f to %f of its runs', (world, least, most) => {
  const runs = BOARDS.filter((board) => board.world === world).flatMap((board) =>
    [1, 2, 3, 4, 5].map((seed) => isClearedBy('casual', board, seed)),
  );
  const rate = runs.filter(Boolean).length / runs.length;
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
});
