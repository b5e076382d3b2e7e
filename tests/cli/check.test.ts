import { expect, test } from 'vitest';
import { file, run } from './command';

const good = file('good.csv', 'blue_peg,100,100\ngrey_peg_vertical,5,300\n');
const bad = file('bad.csv', 'blue_peg,100,100\nred_peg,200,100\n');
const WARNING = 'good.csv, line 2: the peg at (5, 300) is partly off the field.';

test('check describes a board, and warns on standard error', () => {
  expect(run('check', good)).toMatchObject({
    status: 0,
    stdout: 'good.csv: 2 pegs: 1 blue (1 will turn red), 1 grey\n',
    stderr: `warning: ${WARNING}\n`,
  });
});

test('check --json prints one object a file, and fails if any is refused', () => {
  const result = run('check', bad, good, '--json');
  expect(result.status).toBe(1);
  expect(result.stderr).toContain('error: bad.csv, line 2: found "red_peg"');
  expect(result.lines()).toEqual([
    { errors: [expect.stringContaining('line 2')] },
    {
      pegs: [
        { colour: 'blue', shape: 'round', x: 100, y: 100 },
        { colour: 'grey', shape: 'vertical', x: 5, y: 300 },
      ],
      warnings: [WARNING],
    },
  ]);
});

test.each([
  ['missing.csv', 'there is no such file or folder.'],
  ['.', 'this is a folder; expected a file.'],
  [file('huge.csv', '#'.repeat(3_000_000)), 'the file is over the limit of 1 MB for a board.'],
])('check %s says why it cannot be read', (path, reason) => {
  expect(run('check', path)).toMatchObject({ status: 1, stdout: '', stderr: `error: ${path}: ${reason}\n` });
});

test('check --json lists the settings that a file states', () => {
  const stated = file('stated.csv', '# name: Moon\n# dark: no\n# shots: 4\nblue_peg,100,100\n');
  expect(run('check', stated, '--json').lines()[0].settings).toEqual({ name: 'Moon', dark: false, shots: 4 });
});
