import { expect, test } from 'vitest';
import { rules } from '../../src/rules/shadow-bounce/rules';
import { sine } from '../../src/rules/trigonometry';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { ShotSearch, WHOLE_TURN, worth } from '../../src/sim/shadow-bounce/search';
import { finish } from '../../src/sim/work';
import { blue, board } from '../support/boards';
import { botRun, newRecording } from '../support/replays';

const wins = (bot, runs) =>
  Array.from({ length: runs }, (_, seed) => botRun(bot, seed).status).filter((status) => status === 'won')
    .length;

test('over a few seeds, expert always wins, casual sometimes and random seldom', () => {
  expect(wins('expert', 4)).toBe(4);
  expect(wins('casual', 20)).toSatisfy((count) => count >= 6 && count <= 14);
  expect(wins('random', 30)).toBeLessThanOrEqual(3);
});

test.each(['random', 'casual', 'expert'])(
  "%s changes nothing, and its choice does not depend on the run's seed",
  (bot) => {
    const run = newRecording();
    run.send({ type: 'force-powerup' });
    const before = structuredClone(run.state);
    const commands = pegBots[bot](7)(run.state);
    expect(run.state).toEqual(before);
    expect(commands).toMatchObject([{ type: 'fire' }]);
    expect(pegBots[bot](7)({ ...before, seed: 99 })).toEqual(commands);
  },
);

test('casual aims at a lone red peg, and often misses a far one', () => {
  const hits = (peg) =>
    Array.from({ length: 40 }, (_, seed) => {
      const { state } = newRecording(1, [board(peg)]);
      const [{ aim }] = pegBots.casual(seed)(state);
      return new ShotSearch(rules).tryShot(state, aim, WHOLE_TURN).clearsBoard;
    }).filter(Boolean).length;
  expect(hits(blue(560, 150))).toBeGreaterThan(30);
  expect(hits(blue(700, 720))).toSatisfy((count) => count > 15 && count < 38);
});

test('the best shot does what the search said, and is no worse than one it is asked to beat', () => {
  const run = newRecording(2);
  const search = new ShotSearch(rules);
  const best = finish(search.best(run.state));
  expect(worth(finish(search.best(run.state, [best.aim])))).toBe(worth(best));
  run.send({ type: 'fire', aim: best.aim });
  const destroyed = [];
  while (run.state.phase === 'flying')
    destroyed.push(...run.tick().filter(({ type }) => type === 'peg-destroyed'));
  expect(destroyed).toEqual(best.destroyed);
  expect(destroyed.length).toBeGreaterThan(10);
});

test("our sine agrees with the engine's", () => {
  for (let degrees = -800; degrees < 800; degrees += 3.7) {
    expect(sine(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
  }
});
