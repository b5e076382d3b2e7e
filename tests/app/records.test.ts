import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { verdict } from '../../src/app/text/words';
import { t } from '../../src/i18n/translate';
import { invadersBots } from '../../src/sim/invaders/bots';
import { invadersGame } from '../../src/sim/invaders/playable';
import { playedBy, runOf } from '../support/replays';
import { page } from '../support/storage';

// Every record gets one date, so only what was played can tell two apart.
beforeAll(() => vi.setSystemTime('2027-03-01T12:00:00Z'));
afterAll(() => vi.useRealTimers());

const newProgress = () => page({}).progress;

function played({ bot = 'expert', hardFrom = null, seed = 1, mode } = {}) {
  const run = runOf(invadersGame, { seed, mode });
  while (run.state.tick < hardFrom) run.tick();
  if (hardFrom !== null) run.send({ type: 'set-difficulty', hard: true });
  return playedBy(invadersBots[bot](seed), run);
}

const tables = (progress) =>
  Object.fromEntries(
    progress
      .standings(invadersGame.format)
      .map(({ leaderboard, scores }) => [t(leaderboard.title), scores.map(({ ticks }) => ticks)]),
  );

test('rules 7 and 8: best times are kept for each difficulty, quickest first, and only for won runs', () => {
  const progress = newProgress();
  const [slow, quick, mixed, hard] = [
    played({ bot: 'casual' }),
    played(),
    played({ hardFrom: 300 }),
    played({ hardFrom: 0 }),
  ];
  const abandoned = runOf(invadersGame);
  abandoned.send({ type: 'fire' });
  const lost = playedBy(() => [], abandoned);
  expect([slow, quick, mixed, hard, lost].map((run) => progress.keep(run, null))).toEqual([
    true,
    true,
    false,
    true,
    false,
  ]);
  expect(tables(progress)).toEqual({
    'Best times on easy': [quick, mixed, slow].map(({ state }) => state.tick),
    'Best times on hard': [hard.state.tick],
  });
});

test('a lost endless run keeps its score, once, whatever is pressed afterwards', () => {
  const [progress, run] = [newProgress(), played({ bot: 'random', mode: 'endless' })];
  expect(progress.keep(run, null)).toBe(true);
  run.send({ type: 'set-difficulty', hard: true });
  expect(progress.keep(run, null)).toBe(false);
  expect(tables(progress)).toEqual({ 'Endless high scores': [run.state.tick] });
});

test('a run lost with nobody playing leaves the saved run of the same seed, and no record', () => {
  const [progress, begun] = [newProgress(), runOf(invadersGame, { mode: 'endless' })];
  begun.send({ type: 'fire' });
  progress.keep(begun, null);
  progress.keep(
    playedBy(() => [], runOf(invadersGame, { mode: 'endless' })),
    null,
  );
  expect(progress.runs.load(invadersGame.format, 'endless').run.commands).toHaveLength(1);
  expect(tables(progress)).toEqual({});
});

test('a timed challenge is won on time, and by score where either run was lost', () => {
  const won = (tick) => ({ status: 'won', score: 24, tick });
  expect(verdict(won(600), won(690), true)).toBe('Challenge beaten by 1.50 s');
  expect(verdict({ status: 'lost', score: 20, tick: 100 }, won(690), true)).toBe('4 short of the challenge');
  expect(verdict(won(600), won(690), false)).toBe('Level with the challenge');
});
