import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { worldOfTrick } from '../../src/app/games/shadow-bounce/tricks/progression';
import { readReplayText } from '../../src/formats/link';
import { trickBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { LAUNCHER } from '../../src/rules/shadow-bounce/balls';
import { rules } from '../../src/rules/shadow-bounce/rules';
import { aimAt } from '../../src/sim/shadow-bounce/aim';
import { overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { Solver } from '../../src/sim/shadow-bounce/analysis/solutions';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { blue, board } from '../support/boards';
import { playedBy, runOf } from '../support/replays';

const TRICKS = trickBoards();
const FILES = readdirSync('boards/tricks');
const FIRST_WORLD_WITH = {
  hang: 1,
  rope: 1,
  bumper: 1,
  slide: 2,
  orbit: 2,
  prism: 3,
  reflector: 3,
  portal: 3,
  shade: 4,
};
const FINGER_DEGREES = [-1.25, 0, 1.25];
const FINGER_TICKS = [-10, 0, 10];

const newRun = (trick, seed = 1) => runOf(pegGame, { mode: 'trick', boards: [trick], seed });
const degreesOf = ({ x, y }) => (Math.atan2(x - LAUNCHER.x, y - LAUNCHER.y) * 180) / Math.PI;

/** Every way to fire these shots, each a little to either side or exactly. */
const withErrors = ([first, ...rest]) =>
  first === undefined
    ? [[]]
    : FINGER_DEGREES.flatMap((error) => withErrors(rest).map((others) => [first + error, ...others]));

function play(run, wait, shots) {
  for (let tick = 0; tick < wait; tick++) run.tick();
  for (const degrees of shots) {
    run.send({ type: 'fire', aim: aimAt(degrees) });
    while (run.state.phase === 'flying') run.tick();
  }
  return run;
}

test('the worlds have twelve trick shots between them, in order', () => {
  expect(TRICKS.map(worldOfTrick)).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4]);
});

describe.each(TRICKS.map((trick, index) => [trick.name, trick, FILES[index]]))('%s', (_, trick, file) => {
  const link = readFileSync(`tests/stored/tricks/${file.slice(0, 2)}.link.txt`, 'utf8');
  const proof = () => readReplayText(link, () => pegGame.format);
  const isTimed = trick.pegs.some(({ slide, orbit }) => slide ?? orbit);

  test('loads as it is, with a goal and a hint, and only pieces that have been taught', () => {
    expect(readBoard(file, readFileSync(`boards/tricks/${file}`))).toEqual({ board: trick, warnings: [] });
    expect(newRun(trick).state.goal).toBe(trick.goal);
    expect(trick.hint).toMatch(/^\D+$/);
    expect(trick.shots).toBeLessThanOrEqual(3);
    expect(overlaps(trick.pegs)).toEqual([]);
    const worlds = trick.pegs.flatMap(Object.keys).map((extra) => FIRST_WORLD_WITH[extra] ?? 0);
    expect(Math.max(...worlds)).toBe(worldOfTrick(trick));
  });

  test('has a replay that proves it', () => {
    expect(proof().boards).toEqual([trick]);
    expect(finish(verify(pegGame, proof())).result()).toMatchObject({ status: 'won', ranked: true });
  });

  test("is solved within a finger's error of that replay, on any seed", () => {
    const { commands } = proof();
    const waits = isTimed ? FINGER_TICKS.map((error) => commands[0].tick + error) : [97];
    for (const wait of waits)
      for (const [seed, shots] of withErrors(commands.map(({ command }) => degreesOf(command.aim))).entries())
        expect(play(newRun(trick, seed), wait, shots).status, `${shots} after ${wait}`).toBe('won');
  });

  test('is seldom solved by luck', () => {
    const [solver, { state }] = [new Solver(rules), newRun(trick)];
    const luckIn = (length) =>
      Array.from({ length }, (_, attempt) => solver.solvesByLuck(state, attempt)).filter(Boolean).length /
      length;
    // A small sample settles it only if it is well clear of the limit.
    const first = luckIn(60);
    expect(first < 0.1 ? first : luckIn(300)).toBeLessThan(0.15);
  });
});

test('the solver measures a window as the width of a peg and a ball', () => {
  // From 200 below the launcher, a ball of radius 12 meets a peg of radius 16 within about 8 degrees, less for its fall.
  const [shot] = finish(new Solver(rules).solve(newRun(board(blue(512, 232))).state));
  expect(shot.degrees).toBe(0);
  expect(shot.window).toBeGreaterThan(15);
  expect(shot.window).toBeLessThan(19);
});

test('expert takes shots in the order that solves a puzzle, and casual plays for the goal', () => {
  const [glasshouse] = TRICKS.filter(({ name }) => name === 'Glasshouse');
  const [weed, ...others] = glasshouse.pegs;
  const bare = { ...glasshouse, pegs: [weed, ...others.filter(({ colour }) => colour === 'grey')] };
  expect(playedBy(pegBots.expert(1), newRun(bare)).status).toBe('won');
  const lantern = { colour: 'grey', shape: 'round', x: 300, y: 300, size: 30, lantern: true };
  const decoyed = { ...board(lantern, { ...blue(700, 300), target: true }), goal: 'lanterns' };
  expect(playedBy(pegBots.casual(1), newRun(decoyed)).status).toBe('won');
});
