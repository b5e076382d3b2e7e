import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breakoutFormat } from '../../src/formats/breakout/format';
import { invadersFormat } from '../../src/formats/invaders/format';
import { worded } from '../support/words';

const readBreakout = await breakoutFormat.loadReader();
const read = (text) => worded(readBreakout('level.txt', typeof text === 'string' ? Buffer.from(text) : text));
const ROWS = ['10P', '2ES', 'H00'];

test.each([
  ['no separator', '10P\n2ES\nH00'],
  ['spaces', '1 0 P\n2  E S\nH 0 0\n'],
  ['tabs, with an empty cell', '1\t\tP\n2\tE\tS\nH\t\t'],
  ['commas, with empty cells', '1,,P\n2, E ,S\nH,,'],
  ['a comma after every cell', '1,0,P,\n2,E,S,\nH,0,0,'],
  ['semicolons and quotes', 'sep=;\n"1";"";"P"\n2;E;S\nH;0;0'],
  ['dots, lower case and a short row', '1.p\n2es\nh'],
  ['blank lines, comments and spaces', '# one\n\n  10P  # two\r\n\r2ES \t\r\nH00\n\n'],
  ['UTF-16', Buffer.from('\uFEFF10P\r\n2ES\r\nH00', 'utf16le')],
])('a grid loads with %s', (_, text) => {
  expect(read(text)).toEqual({ board: { name: 'level', rows: ROWS }, warnings: [] });
});

test.each(['My level', 'ROWS 3', 'SIZE 3 4 5', 'Shapes', 'level1', 'Level 1,,', 'Étage un'])(
  'the title "%s" is skipped with a warning',
  (title) => {
    const { board, warnings } = read(`${title}\n1 0 P\n2 E S\nH 0 0`);
    expect(board.rows).toEqual(ROWS);
    expect(warnings).toEqual([`level.txt, line 1: skipped "${title}", which is not a row of cells.`]);
  },
);

test("a spreadsheet's empty rows stay, with tabs as with commas, and a stray tab is a blank line", () => {
  for (const mark of ',\t') {
    const text = ',,\n1,1,1\n,,\n2,2,2\n'.replaceAll(',', mark);
    expect(read(text).board.rows).toEqual(['000', '111', '000', '222']);
  }
  expect(read('1\t1\t1\n\t\n2\t2\t2').board.rows).toEqual(['111', '222']);
});

test('a title with as many words as the grid has columns is still a title', () => {
  expect(read('ROWS 2\n1 .\np 2').board.rows).toEqual(['10', 'P2']);
});

test('a line of legal cells is a row, even if it spells a word or is all empty', () => {
  expect(read('sheep\n3 4\n,,\n,1').board.rows).toEqual(['SHEEP', '34000', '00000', '01000']);
});

test.each([
  [
    '1 1 1\n1 X 1',
    'level.txt, line 2, column 2: found the cell "X"; expected 0 or a dot, 1 to 9, P, E, S or H.',
  ],
  ['1 X 1\n1 1 1', 'line 1, column 2: found the cell "X"'],
  ['11XX11\n111111', 'line 1, column 3: found the cell "X"'],
  ['1OO1\n111111', 'line 1, column 2: found the cell "O"'],
  ['1xx1\n11', 'line 1, column 2: found the cell "x"'],
  ['PPXX\n1111', 'line 1, column 3: found the cell "X"'],
  ['PPXP\n1111', 'line 1, column 3: found the cell "X"'],
  ['1,10,1', 'line 1, column 2: found the cell "10"'],
  ['1 -1', 'column 2: found the cell "-1"'],
  ['111\nThe end', 'line 2, column 1: found the cell "The"'],
  ['SS\n00', 'found nothing to destroy'],
  ['', 'found no rows of cells'],
  ['1'.repeat(41), 'line 1: this row of 41 cells is over the limit of 40 × 30 cells'],
  ['1\n'.repeat(31), 'line 31: this row is over the limit of 40 × 30 cells'],
  ['1'.repeat(1_100_000), 'limit of 1 MB'],
])('a faulty grid is refused (%#)', (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test('the largest grid loads', () => {
  expect(read(`${'1,'.repeat(40)}\n`.repeat(30)).board.rows).toEqual(Array(30).fill('1'.repeat(40)));
});

test.each([[breakoutFormat], [invadersFormat]])(
  "the built-in grids are what the players' reader makes of their files (%#)",
  async (format) => {
    const [folder, reader] = [`boards/${format.name}`, await format.loadReader()];
    const readings = readdirSync(folder).map((file) => reader(file, readFileSync(`${folder}/${file}`)));
    expect(readings.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(readings.map(({ board }) => board.rows)).toEqual(
      format.builtInBoards(format.modes.at(-1)).map(({ rows }) => rows),
    );
  },
);

test.each(['4', '9', 'p', 'E', 'S', 'H'])('Invaders refuses the cell %s', async (cell) => {
  const reader = await invadersFormat.loadReader();
  expect(() => reader('wave.txt', Buffer.from(`1${cell}\n23`))).toThrow(
    `line 1, column 2: found the cell "${cell}"; expected 0 or a dot, or an alien from 1 to 3.`,
  );
});

test.each(['5 2', '2 5', '5,2,,,', '5x2', '5\n2'])('the size %j is skipped with a warning', (size) => {
  const { board, warnings } = read(`${size}\n2 0 1 0 2\n0 3 0 3 0`);
  expect(board.rows).toEqual(['20102', '03030']);
  expect(warnings).toEqual([expect.stringMatching(/line 1: skipped . and ., which are the grid's size/)]);
});

test('a size line does not count towards the limit', () => {
  expect(read(`40 30\n${`${'1'.repeat(40)}\n`.repeat(30)}`).board.rows).toHaveLength(30);
});

test.each([
  ['3 4\n1 1 1\n1 1 1', ['340', '111', '111'], ['line 1: read "3 4" as a row']],
  ['2\n111\n111', ['200', '111', '111'], ['line 1: read "2" as a row']],
  ['2,2\n1,1\n1,1', ['22', '11', '11'], ['line 1: read "2,2" as a row']],
  ['3\n22\n111', ['300', '220', '111'], []],
  ['2 2 2\n# 3 #\n1 # 1', ['222', '100'], ['line 2: skipped "# 3 #", as # starts', 'line 3: skipped "# 1"']],
  ['# Walls\n###\n111', ['111'], ['line 2: skipped "###", as # starts']],
  ['#########\n# Level 1\n#\n#########\n111 # 3 blocks\n222 # 2', ['111', '222'], []],
  ['  11111\n   222\n    3', ['11111', '02220', '00300'], ['line 2: read spaces as empty cells']],
  ['11111\n1   1\n11 11', ['11111', '10001', '11011'], ['line 2: read spaces as empty cells']],
  ['  111\n  22', ['111', '220'], []],
  ['1 1 1\n 2 2', ['111', '220'], ['line 2: ignored the spaces']],
  ['111\n 222', ['111', '222'], ['line 2: ignored the spaces']],
  [
    Buffer.from('1,\u00D7,1 # é\n1,1,1 # é', 'latin1'),
    ['101', '111'],
    ['line 1: read a character that is not UTF-8'],
  ],
])('nothing doubtful is read in silence: %j', (text, rows, warnings) => {
  expect(read(text)).toMatchObject({
    board: { rows },
    warnings: warnings.map((warning) => expect.stringContaining(warning)),
  });
});

test('a grid that is all comments is refused with the cause', () => {
  expect(() => read('#####\n#111#')).toThrow('line 2: skipped "#111#", as # starts a comment');
});

test.each([' ', ','])('a list of positions is refused once, with %j between its numbers', (mark) => {
  const text = `x y health\n0 0 1\n${'120 80 1\n'.repeat(50)}`.replaceAll(' ', mark);
  expect(() => read(text)).toThrow(/^level.txt, line 2: [^\n]*a list of positions, not a grid[^\n]*$/);
});
