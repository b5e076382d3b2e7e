import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORLDS } from '../../src/app/games/shadow-bounce/adventure/worlds';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { standardSetup } from '../../src/sim/playable';
import { overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { Trials } from '../../src/sim/shadow-bounce/analysis/trials';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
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

test('each world brings its idea', () => {
  const firstWorldWith = (has) => BOARDS.find((each) => each.pegs.some(has)).world;
  expect(
    [
      ({ angle }) => angle,
      ({ bumper }) => bumper,
      ({ slide, orbit }) => slide ?? orbit,
      ({ portal }) => portal,
    ].map(firstWorldWith),
  ).toEqual([0, 1, 2, 3]);
  expect(BOARDS.filter(({ isDark }) => isDark).map(({ world }) => world)).toEqual(Array(6).fill(4));
});

test.each(BOARDS.filter(({ pegs }) => pegs.filter(({ colour }) => colour === 'grey').length > 6))(
  '$name seldom holds a ball among its grey pegs',
  (board) => {
    const trials = new Trials(standardSetup(pegGame, 0, [board], 'adventure'));
    for (let sample = 0; sample < 40; sample++) trials.playSample();
    expect(trials.releases.length).toBeLessThan(2);
  },
);

test.each(BOARDS)('expert clears $name', (board) => {
  expect(isClearedBy('expert', board, 1)).toBe(true);
});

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
