import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReplayText } from '../../src/formats/link';
import { writeReplay } from '../../src/formats/replay';
import { createRun, verifyReplay } from '../../src/library';
import { MOST_ACTS } from '../../src/rules/shadow-bounce/night/acts';
import { isInOpen } from '../../src/rules/shadow-bounce/night/reds';
import { UPGRADES } from '../../src/rules/shadow-bounce/night/upgrades/table';
import { bodyOf, standingOfColour } from '../../src/rules/shadow-bounce/pegs';
import { aimAt } from '../../src/sim/shadow-bounce/aim';
import { overlaps } from '../../src/sim/shadow-bounce/analysis/layout';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { run as command, file } from '../cli/command';
import { blue, board } from '../support/boards';
import { expectRestorable, playedBy, runOf } from '../support/replays';

/** The caps that docs/night.md states for a turn. */
const CAPS = { balls: 12, ticks: 70 * 60, events: 5000 };
const EVERY_STACK = UPGRADES.flatMap(({ id, mostStacks }) => Array(mostStacks).fill(id));

const playAgain = (text) =>
  finish(
    verify(
      pegGame,
      readReplayText(text, () => pegGame.format),
    ),
  );

function nightWith(upgrades, seed, board) {
  const run = runOf(pegGame, { mode: 'night', seed });
  for (const upgrade of upgrades) run.send({ type: 'grant-upgrade', upgrade });
  run.send({ type: 'jump-to-board', board });
  return run;
}

test('any stack of upgrades ends every turn within the caps, and replays to the same hash', () => {
  const aims = fc.array(fc.integer({ min: -180, max: 180 }), { minLength: 2, maxLength: 2 });
  const property = fc.property(
    fc.subarray(EVERY_STACK),
    fc.integer(),
    fc.nat(11),
    aims,
    (upgrades, seed, board, angles) => {
      const run = nightWith(upgrades, seed, board);
      for (const degrees of angles) {
        const events = run.send({ type: 'fire', aim: aimAt(degrees) });
        let [ticks, balls] = [0, 0];
        for (; run.state.phase === 'flying' && ticks <= CAPS.ticks; ticks++) {
          events.push(...run.tick());
          balls = Math.max(balls, run.state.balls.length);
        }
        expect(ticks).toBeLessThanOrEqual(CAPS.ticks);
        expect(balls).toBeLessThanOrEqual(CAPS.balls);
        expect(events.length).toBeLessThanOrEqual(CAPS.events);
        expect(
          Math.max(0, ...Object.values(run.state.night.shot.shares).map(({ acts }) => acts)),
        ).toBeLessThanOrEqual(MOST_ACTS);
        const destroyed = events.filter(({ type }) => type === 'peg-destroyed').map(({ peg }) => peg);
        expect(new Set(destroyed).size).toBe(destroyed.length);
      }
      const earned = Object.values(run.state.night.earnings).reduce((sum, { points }) => sum + points, 0);
      expect(earned).toBeLessThanOrEqual(run.state.score);
      expect(playAgain(writeReplay(run.replay())).result()).toEqual(run.result());
    },
  );
  fc.assert(property, {
    numRuns: 60,
    examples: [3, 7, 11].map((board) => [EVERY_STACK, board, board, [10, -40]]),
  });
});

test('upgrades put as many pieces on a board as they say, and none hides a red peg', () => {
  const property = fc.property(fc.integer(), fc.nat(11), (seed, hour) => {
    const { state } = nightWith(['lamplighter', 'cut-glass', 'ink'], seed, hour);
    const placed = Object.values(state.night.placedBy).filter((owner) => owner !== 'veil');
    expect(placed).toHaveLength(13);
    expect(overlaps(state.boards[hour].pegs)).toEqual([]);
    const greys = standingOfColour(state, 'grey').map(bodyOf);
    expect(standingOfColour(state, 'red').filter((red) => !isInOpen(state, red, greys))).toEqual([]);
  });
  fc.assert(property, { numRuns: 60 });
});

test('a night run passes through JSON in every tick, offers and new lanterns included', () => {
  const run = nightWith(
    ['ember', 'twin', 'phantom', 'savings', 'powder', 'ink', 'hot-shot', 'bellows'],
    1,
    2,
  );
  expect(expectRestorable(run, pegBots.casual(1), 1500).state.night.earnings.ember.acts).toBeGreaterThan(0);
});

test('boards and offers depend on the seed and the picks, never on the shots', () => {
  const [first, second] = [1, 2].map((botSeed) => {
    const [run, bot, seen] = [runOf(pegGame, { mode: 'night', seed: 5 }), pegBots.expert(botSeed), []];
    run.send({ type: 'fire', aim: aimAt(40 * botSeed) });
    playedBy((state) => {
      if (state.offer.length === 0) return bot(state);
      seen.push(state.offer, state.boards[state.board].name);
      return state.board < 2 ? [{ type: 'pick-upgrade', upgrade: state.offer[0] }] : null;
    }, run);
    return { seen, score: run.state.score };
  });
  expect(first.seen).toHaveLength(6);
  expect(first.seen).toEqual(second.seen);
  expect(first.score).not.toBe(second.score);
});

test('the library stops at an offer, and a replay with a pick that was not offered is refused', () => {
  const run = createRun({ mode: 'night' });
  while (run.state.offer.length === 0) {
    for (const each of run.ask('expert')) run.send(each);
    run.playTurn();
  }
  const [upgrade] = run.state.offer;
  run.send({ type: 'pick-upgrade', upgrade });
  expect(run.state).toMatchObject({ board: 1, upgrades: { [upgrade]: 1 } });
  const text = JSON.stringify(run.replay());
  expect(verifyReplay(text)).toEqual(run.result());
  expect(() => verifyReplay(text.replace(`"${upgrade}"`, '"cinder"'))).toThrow(
    /impossible command .* cinder is not on offer/,
  );
});

test('`simulate --mode night` prints offers and picks, takes a level, and records a replay of the seed alone', () => {
  const night = (words) => command(...`simulate --mode night --bot expert ${words}`.split(' '));
  const lines = night('--level 2 --max-ticks 5000 --json --record night.json').lines();
  const [offered, picked] = ['upgrades-offered', 'upgrade-picked'].map((wanted) =>
    lines.find(({ type }) => type === wanted),
  );
  expect(offered.upgrades).toHaveLength(3);
  expect(lines.some(({ upgrades }) => upgrades?.includes(picked.upgrade))).toBe(true);
  expect(command('verify', 'night.json').stdout).toMatch(/^Confirmed: .* at level 2/);
  expect(night(file('own.csv', 'blue_peg,512,300')).stdout).toContain('Result: won');
  for (const [words, message] of [
    ['--level 6', 'expected one from 1 to 5'],
    ['--board 2', 'makes its own boards'],
    ['--level 2 --mode classic', 'no choice of level'],
  ])
    expect(night(words)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  [0, 0],
  [27, 0],
  [29, 1],
  [-33, 1],
])('a peg struck %i px off the line of a Full moon is counted for it %i times', (offset, pegs) => {
  const run = runOf(pegGame, { mode: 'night', boards: [board(blue(512 + offset, 700))] });
  run.send({ type: 'grant-upgrade', upgrade: 'full-moon' });
  run.send({ type: 'fire', aim: { x: 512, y: 700 } });
  while (run.state.phase === 'flying') run.tick();
  expect([run.status, run.state.night.earnings['full-moon'].pegs]).toEqual(['won', pegs]);
});
