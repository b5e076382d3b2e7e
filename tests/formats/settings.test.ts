import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { writeSettings } from '../../src/formats/shadow-bounce/settings';
import { blue } from '../support/boards';
import { worded } from '../support/words';

const read = (text) => worded(readBoard('b.csv', Buffer.from(text)));
const PEG = 'blue_peg,100,200\n';
const BOARD = {
  name: 'Moon, rising',
  pegs: [blue(100, 200)],
  par: 7,
  power: 'long-guide',
  isDark: true,
  shots: 12,
  scene: 'tides',
  author: 'A "B" #3',
};

test.each([
  ['as we write them', writeSettings(BOARD) + PEG],
  [
    'in any order and letter case',
    `#AUTHOR:A "B" #3\r\n# Scene : The Tides\r\n## shots: 12\r\n\r\n# a remark\r\n# DARK: True\r\n# Power: Long Guide\r\n # par:7 \r\n# Name: Moon, rising\r\n${PEG}`,
  ],
  ['between a title and a header', `My board\n${writeSettings(BOARD)}type,x,y\n${PEG}`],
  [
    'as a spreadsheet saves them',
    `\uFEFF# name: Moon, rising,\n# par: 7,,\n# power: long_guide,,\n# dark: 1,,\n# shots: 12,,\n# scene: tides,,\n"# author: A ""B"" #3",,\n${PEG}`,
  ],
  [
    'with semicolons and every cell quoted',
    `"# name: Moon, rising";"";""\n"# par: 7";"";""\n;# power: long-guide;\n# dark: yes;;\n# shots: 12;;\n# scene: tides;;\n"# author: A ""B"" #3";;\nblue_peg;100;200`,
  ],
])('settings load %s', (_, text) => {
  const { board, warnings } = read(text);
  expect([JSON.stringify(board), warnings]).toEqual([JSON.stringify(BOARD), []]);
});

test('they come whole through a replay or a link, in the same order', () => {
  expect(JSON.stringify(v.parse(pegFormat.boardSchema, BOARD))).toBe(JSON.stringify(BOARD));
});

test('a goal and a hint load in any spelling, and come last through a replay or a link', () => {
  const { board, warnings } = read(`# Hint: Up, and over.\n# goal: Pegs and Bucket\n# shots: 2\n${PEG}`);
  const expected = { name: 'b', pegs: BOARD.pegs, shots: 2, goal: 'pegs-and-bucket', hint: 'Up, and over.' };
  expect([JSON.stringify(board), warnings]).toEqual([JSON.stringify(expected), []]);
  expect(JSON.stringify(v.parse(pegFormat.boardSchema, board))).toBe(JSON.stringify(expected));
  expect(read(writeSettings(board) + PEG).board).toEqual(expected);
});

test('a goal that the board has no peg for gives a warning', () => {
  expect(read(`# goal: lanterns\n${PEG}`).warnings).toEqual([
    'b.csv: the board has no peg for the goal lanterns, so its goal is pegs.',
  ]);
});

test.each([
  ['# goal: win', 'expected targets, targets-and-bucket'],
  ['# par: seven', 'the par "seven"; expected a whole number from 1 to 99'],
  ['# par: 2.5', 'whole number'],
  ['# shots: 0', 'whole number'],
  ['# shots: 100', 'whole number'],
  ['# power: magnet', 'expected multiball, long-guide'],
  ['# dark: a little', 'expected yes or no'],
  ['# scene: moon', 'expected rooftops, forest'],
  ['# name:', 'text of 1 to 80 characters'],
  [`# author: ${'x'.repeat(81)}`, 'text of 1 to 80 characters'],
])('%s gives a warning, and the board loads without it', (line, reason) => {
  expect(read(`${line}\n${PEG}`)).toEqual({
    board: { name: 'b', pegs: BOARD.pegs },
    warnings: [expect.stringMatching(new RegExp(`^b.csv, line 1: ignored .*${reason}`))],
  });
});

test('a setting that is repeated, below the pegs or not UTF-8 is ignored with the reason', () => {
  const { board, warnings } = read(
    Buffer.from(`# par: 3\n# par: 4\n# name: Café\n${PEG}# shots: 5`, 'latin1'),
  );
  expect(board).toEqual({ name: 'b', pegs: BOARD.pegs, par: 3 });
  expect(warnings).toEqual(
    ['is set above', 'save the file as UTF-8', 'go above the pegs'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

test('a name stays text: 80 characters of any script, with nothing that a terminal or a spreadsheet obeys', () => {
  expect(read(`# name: ${'🏮'.repeat(80)}\n${PEG}`).board.name).toBe('🏮'.repeat(80));
  expect(read(`# name: <b>\u001B[2K\n${PEG}`).board.name).toBe('<b>\uFFFD[2K');
  expect(writeSettings({ name: 'a,=1+1\nblue_peg,1,1' })).toBe('"# name: a,=1+1\uFFFDblue_peg,1,1"\n');
});

test('ruleset 1 reads them as comments', () => {
  expect([1, 2].map((ruleset) => Object.keys(pegFormat.asReadUnder(ruleset, BOARD)).length)).toEqual([2, 8]);
});
