import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSetFile } from '../../src/formats/board-set';
import { file, folder, run } from './command';

const easy = file('<i>&.csv', 'blue_peg,512,200\nblue_peg,400,760\n');

test('analyze --json prints one object a file, and fails if any is refused', () => {
  const result = run('analyze', file('bad.csv', 'blue,1'), easy, '--json');
  expect(result.status).toBe(1);
  expect(result.lines()).toMatchObject([
    { errors: [expect.any(String)] },
    { unreachable: [], traps: [], clearRate: 1, par: 1, offField: [1] },
  ]);
});

test('analyze speaks plainly, and draws a heat map whose title stays text', () => {
  expect(run('analyze', easy, '--heatmap', 'heat.svg').stdout).toBe(
    [
      'The casual bot clears it in 100% of 40 runs. Par is 1 shot.',
      "The field's edge cuts this peg, at (400, 760). Pegs: 1.",
      'A shot takes 0.9 pegs, and 100% take two or fewer. Half of turns are over in 0.8 s, and 0% of flight is above the field.',
    ]
      .map((line) => `${easy}: ${line}\n`)
      .join(''),
  );
  const picture = readFileSync(join(folder, 'heat.svg'), 'utf8');
  expect(picture).toContain('<title>&#60;i&#62;&#38;</title>');
  expect(picture.match(/<circle/g)).toHaveLength(2);
});

test("analyze judges each board of a set, in the set's mode", () => {
  const boards = ['月', 'Größe'].map((name) => ({
    name,
    pegs: [{ colour: 'blue', shape: 'round', x: 512, y: 200 }],
  }));
  const set = file('two.set.json', writeSetFile({ game: 'shadow-bounce', mode: 'trick', boards }));
  expect(run('analyze', set, '--json').lines()).toMatchObject(
    boards.map(({ name }) => ({ name, trick: {} })),
  );
  expect(run('analyze', set, '--heatmap', 'heat.svg').status).toBe(2);
});

test.each([
  [['--mode', 'zen'], 'no mode "zen"'],
  [[easy, '--heatmap', 'heat.svg'], 'one file'],
])('analyze %o is wrong usage', (words, reason) => {
  expect(run('analyze', easy, ...words)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test.each([
  ['analyze', '--heatmap'],
  ['simulate', '--max-ticks', '1', '--record'],
])('%s will not write over the board that it reads', (command, ...options) => {
  const before = readFileSync(join(folder, easy), 'utf8');
  expect(run(command, easy, ...options, `./${easy}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would overwrite'),
  });
  expect(readFileSync(join(folder, easy), 'utf8')).toBe(before);
});
