import { expect, test } from 'vitest';
import { file, run } from './command';

const level = file('level.txt', 'ROWS 2\n1 .\np 2\n');

test('check --game breakout reports a grid', () => {
  expect(run('check', level, '--game', 'breakout').stdout).toBe('level.txt: 2 × 2 cells: 2 plain, 1 power\n');
  expect(run('check', level, '--game', 'breakout', '--json').lines()).toEqual([
    {
      cells: [
        ['1', '0'],
        ['P', '2'],
      ],
      warnings: [expect.stringContaining('line 1: skipped "ROWS 2"')],
    },
  ]);
});

test.each([
  ['breakout', level],
  ['invaders', file('wave.txt', '3 2 1')],
])('a bot plays %s the same way twice, and its replay verifies', (game, board) => {
  const words = ['simulate', board, '--game', game, '--bot', 'expert'];
  const played = run(...words, '--json', '--record', 'run.json');
  expect(played.lines().at(-1)).toMatchObject({ type: 'result', status: 'won', ranked: true });
  expect(run(...words, '--json').stdout).toBe(played.stdout);
  expect(run('verify', 'run.json', '--json').lines()).toEqual(played.lines().slice(-1));
  expect(run(...words).stdout).toContain('The run is won');
});

test('--aim is wrong usage in a game with nothing to aim', () => {
  expect(run('simulate', '--game', 'breakout', '--aim', '1,1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('use --bot'),
  });
});
