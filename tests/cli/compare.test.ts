import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTuningLink } from '../../src/formats/tuning';
import { PRESETS } from '../../src/rules/shadow-bounce/tuning';
import { blues } from '../support/boards';
import { file, folder, run } from './command';

const BOARD = file(
  'board.csv',
  blues(30)
    .map(({ x, y }) => `blue_peg,${x},${y}`)
    .join('\n'),
);
const HEAVY = file('heavy.json', '{"gravity": 0.3}');
const TWO_QUICK_RUNS = ['--boards', BOARD, '--bot', 'random', '--runs', '2'];
const linkTo = (shared) => writeTuningLink({ game: 'shadow-bounce', ...shared }, 'https://example.org/');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The figures of some runs, counted from the lines of `simulate` alone. */
function counted(runs) {
  const turns = runs.flatMap((lines) =>
    lines.flatMap((line, start) => {
      if (line.type !== 'shot-fired') return [];
      const rest = lines.slice(start);
      const end = rest.findIndex(({ type }) => ['turn-started', 'board-cleared', 'run-lost'].includes(type));
      const during = rest.slice(0, end);
      const flight = during
        .filter(({ type }) => type === 'tick')
        .map(({ balls }) => balls.every(({ y }) => y < 0));
      return {
        pegs: during.filter(({ type }) => type === 'peg-destroyed').length,
        seconds: (rest[end].tick - line.tick) / 60,
        flight,
      };
    }),
  );
  const seconds = turns.map((turn) => turn.seconds).sort((a, b) => a - b);
  const middle = seconds.slice(Math.ceil(seconds.length / 2) - 1, Math.floor(seconds.length / 2) + 1);
  const near = (value) => expect.closeTo(value, 9);
  return {
    runs: runs.length,
    winRate: near(mean(runs.map((lines) => lines.at(-1).status === 'won'))),
    meanScore: near(mean(runs.map((lines) => lines.at(-1).score))),
    pegsPerShot: near(mean(turns.map(({ pegs }) => pegs))),
    smallShotShare: near(mean(turns.map(({ pegs }) => pegs <= 2))),
    turnSeconds: { median: near(mean(middle)), p90: near(seconds[Math.ceil(0.9 * seconds.length) - 1]) },
    offFieldShare: near(mean(turns.flatMap(({ flight }) => flight))),
  };
}

test.each(['classic', 'adventure'])(
  "in %s, compare's figures are those counted from simulate, on any number of threads",
  (mode) => {
    const compare = (jobs) =>
      run(
        'compare',
        'classic',
        HEAVY,
        '--boards',
        BOARD,
        '--mode',
        mode,
        '--runs',
        '3',
        '--seed',
        '5',
        '--json',
        '--jobs',
        jobs,
      );
    const [one, three] = [compare('1'), compare('3')];
    expect(three.stdout).toBe(one.stdout);
    const simulated = (tuning) =>
      ['5', '6', '7'].map((seed) =>
        run(
          'simulate',
          BOARD,
          '--mode',
          mode,
          '--tuning',
          tuning,
          '--bot',
          'casual',
          '--seed',
          seed,
          '--json',
          '--trace',
        ).lines(),
      );
    expect(one.lines()).toMatchObject([counted(simulated('classic')), counted(simulated(HEAVY))]);
    expect(one.lines()[1].tuning).toEqual({
      ...PRESETS[mode === 'classic' ? 'Classic' : 'Adventure'],
      gravity: 0.3,
    });
  },
);

test('a line of --json reads back as a tuning, however long its file was named', () => {
  const compare = (tuning) => run('compare', 'classic', tuning, ...TWO_QUICK_RUNS, '--json').lines()[1];
  const line = compare(file(`${'heavy-'.repeat(10)}.json`, '{"gravity": 0.3}'));
  expect(compare(file('line.json', JSON.stringify(line)))).toEqual(line);
});

test('a tuning against itself is within the noise, and a sweep draws its chart', () => {
  const same = run('compare', 'MOON', linkTo({ tuning: PRESETS.Moon }), ...TWO_QUICK_RUNS);
  expect(same.stdout).toContain('link, against Moon: every difference is within the noise.');
  const swept = run(
    'compare',
    'standard',
    '--game',
    'invaders',
    '--sweep',
    'bombRate=0:8:3',
    '--runs',
    '8',
    '--chart',
    'chart.svg',
    '--json',
  ).lines();
  expect(swept.map(({ tuning }) => tuning.bombRate)).toEqual([0, 4, 8]);
  const wins = run(
    'simulate',
    '--game',
    'invaders',
    '--tuning',
    file('bombs.json', '{"bombRate": 8}'),
    '--bot',
    'casual',
    '--runs',
    '8',
    '--json',
  ).lines();
  expect(swept[2].winRate).toBe(mean(wins.map(({ status }) => status === 'won')));
  expect(swept[2]).not.toHaveProperty('pegsPerShot');
  expect(readFileSync(join(folder, 'chart.svg'), 'utf8').match(/<circle/g)).toHaveLength(6);
});

test("a run is ranked only with its mode's own tuning, a link brings its mode, and the replay verifies", () => {
  const result = (...words) =>
    run('simulate', '--aim', '400,300', '--json', ...words)
      .lines()
      .at(-1);
  expect(result('--tuning', 'classic')).toEqual(result());
  expect(result('--tuning', linkTo({ mode: 'adventure', tuning: {} }))).toEqual(
    result('--mode', 'adventure'),
  );
  const heavy = result('--tuning', HEAVY, '--record', 'heavy-run.json');
  expect([heavy.ranked, run('verify', 'heavy-run.json', '--json').lines()]).toEqual([false, [heavy]]);
});

test('analyze takes a tuning, and gives the measures of feel', () => {
  const small = file('small.csv', 'blue_peg,300,300\nblue_peg,700,300');
  const [report] = run(
    'analyze',
    small,
    '--json',
    '--tuning',
    file('roof.json', '{"ceiling": "closed", "gravity": 1}'),
  ).lines();
  expect(report).toMatchObject({ offFieldShare: 0, smallShotShare: 1 });
  expect([report.pegsPerShot > 0, report.turnSeconds.p90 >= report.turnSeconds.median]).toEqual([true, true]);
});

test('simulate plays one built-in board with a chosen power', () => {
  const words = [
    'simulate',
    '--mode',
    'adventure',
    '--board',
    '2',
    '--power',
    'flare',
    '--bot',
    'casual',
    '--record',
    'flare.json',
  ];
  expect(run(...words).status).toBe(0);
  const { boards } = JSON.parse(readFileSync(join(folder, 'flare.json'), 'utf8'));
  expect([boards.length, boards[0].name]).toEqual([1, 'The Bowl']);
  expect(run('verify', 'flare.json').stdout).toContain('with the power flare');
});

test.each([
  [['compare', 'classic'], 2, 'two or more tunings'],
  [['compare', 'classic', 'moon', '--sweep', 'wind=0:0.1:2'], 2, 'two or more tunings'],
  [['compare', 'classic', '--sweep', 'gravity=0.1-0.3'], 2, 'Expected FIELD=FROM:TO:COUNT'],
  [['compare', 'classic', '--sweep', 'gravity=0.1:0.3:26'], 2, 'a count from 2 to 25'],
  [['compare', 'classic', '--sweep', 'gravty=0.1:0.3:3'], 2, 'Did you mean "gravity"?'],
  [['compare', 'classic', '--sweep', 'gravity=0:1:3'], 2, 'The nearest is 0.02.'],
  [['compare', 'classic', '--sweep', 'bounce=0:1:3'], 2, 'needs a number'],
  [['compare', 'classic', HEAVY, '--chart', HEAVY], 2, 'would overwrite heavy.json'],
  [['compare', 'clasic', 'moon'], 1, 'Did you mean Classic?'],
  [['compare', 'classic', 'blitz'], 1, 'a preset of invaders'],
  [['compare', 'classic', 'none.json'], 1, 'none.json: there is no such file'],
  [['play', '--no-open', '--tuning', linkTo({ game: 'breakout', tuning: {} })], 1, 'is for breakout'],
  [
    ['analyze', BOARD, '--tuning', file('typo.json', '{"wnd": 0.1}')],
    1,
    'typo.json: "wnd" is not a setting. Did you mean "wind"?',
  ],
  [['simulate', '--bot', 'casual', '--board', '6'], 2, 'expected one from 1 to 5'],
  [['simulate', '--bot', 'casual', '--power', 'fire'], 2, 'classic has no choice of power'],
  [['simulate', '--bot', 'casual', '--mode', 'adventure', '--power', 'ice'], 2, 'no power "ice"'],
])('%j fails with %i: %s', (words, status, reason) => {
  const result = run(...words);
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr).toContain(reason);
  expect(result.stderr).not.toMatch(/\n +at /);
});
