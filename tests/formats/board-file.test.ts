import { describe, expect, test } from 'vitest';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { blue, grey } from '../support/boards';
import { worded } from '../support/words';

const PLAIN = 'blue_peg,100,200\ngrey_peg_horizontal,300.5,400\nblue_peg_vertical,500,600\n';
const PEGS = [blue(100, 200), grey(300.5, 400, 'horizontal'), blue(500, 600, 'vertical')];

const read = (content) => worded(readBoard('my.csv', Buffer.from(content)));
const eachLine = (change) => PLAIN.trim().split('\n').map(change).join('\n');
const eachRow = (change) => eachLine((line) => change(line.split(',')).join());
const faults = (content) => {
  try {
    read(content);
  } catch (error) {
    return error.faults;
  }
  return expect.fail('The file loaded.');
};

test.each(
  Object.entries({
    'our own form': PLAIN,
    'no last line ending': PLAIN.trim(),
    'Windows line endings': PLAIN.replaceAll('\n', '\r\n'),
    'old Mac line endings': PLAIN.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${PLAIN}`,
    'UTF-16': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(PLAIN, 'utf16le'),
    'Windows-1252': Buffer.from(`# café\u0085 more\n${PLAIN.replace('100', '\u00A0100')}`, 'latin1'),
    'Windows-1252 quotes and dashes': Buffer.from(
      `Étage 2\n${PLAIN.replace('blue_peg', '\u0093blue\u0096peg\u0094')}`,
      'latin1',
    ),
    semicolons: PLAIN.replaceAll(',', ';'),
    tabs: PLAIN.replaceAll(',', '\t'),
    'tabs after the commas': PLAIN.replaceAll(',', ',\t'),
    'a decimal comma among semicolons': PLAIN.replaceAll(',', ';').replace('.', ','),
    'a decimal comma among tabs': PLAIN.replaceAll(',', '\t').replace('.', ','),
    quotes: eachRow((cells) => cells.map((cell) => `"${cell}"`)),
    'spaces around quoted cells': eachRow((cells) => cells.map((cell) => ` "${cell}" `)),
    'trailing empty cells': eachLine((line) => `${line},,`),
    'an empty first column': eachLine((line) => `,${line}`),
    'a sep= line': `sep=;\n${PLAIN.replaceAll(',', ';')}`,
    'blank and empty rows': `\n \n,,\n${PLAIN.replace('\n', '\n\n,,\n')}`,
    comments: `# one\n"# two, quoted",,\n${PLAIN.replace('\n', ' # three\n#blue_peg,1,1\n')}`,
    'a header': `type,x,y\n${PLAIN}`,
    'a wordy header': `Peg Type,X (px),Y position\n${PLAIN}`,
    'a header that reorders': `Y,type,X\n${eachRow(([type, x, y]) => [y, type, x])}`,
    'a column of notes': `type,x,y,Notes\n${eachLine((line) => `${line},"near, far"`)}`,
    'notes of several lines': `type,x,y,notes\n${eachLine((line) => `${line},"top #1, left\r\n\r\n# of the ""ramp"", 10, 20"`)}`,
    'notes that open on an empty line': `notes,type,x,y\n${eachLine((line) => `"\nramp",${line}`)}`,
    'a title of two lines': `"My board,\nby me",,\n${PLAIN}`,
    'a # in a note that comes first': `type,notes,x,y\n${eachLine((line) => line.replace(',', ',peg #1,'))}`,
    'stray quotes in a title and a comment': `"My board\n${PLAIN.replace('\n', ' # a,"b\n')}`,
    'ditto marks for notes': `type,x,y,notes\n${eachLine((line) => `${line},"`)}`,
    'an unclosed note': `type,x,y,notes\n${PLAIN.replace('\n', ',"top\n')}`,
    'a comment after a quoted cell': eachLine((line) => `${line.replace(/\d+$/, '"$&"')} # here`),
    'ids that look like thousands': `id,type,x,y\n${eachLine((line) => `1.001,${line}`)}`,
    'a repeated header': `type,x,y\n${PLAIN.replace('\n', '\ntype,x,y\n')}`,
    'a title and a header': `Blue peg board 2, by me; final\n\ntype,x,y\n${PLAIN}`,
    'a title that is a colour': `Blue,,\ntype,x,y\n${PLAIN}`,
    'a title that starts with a colour': `Red Planet 2026-12-25\ntype,x,y\n${PLAIN}`,
    'a title alone': `Level 1\n${PLAIN}`,
    capitals: PLAIN.toUpperCase(),
    gray: PLAIN.replace('grey', 'gray'),
    hyphens: PLAIN.replaceAll('_', '-'),
    spaces: PLAIN.replaceAll('_', ' '),
    'the shape before peg': PLAIN.replace(/peg_(\w+)/g, '$1_peg'),
    'no peg': PLAIN.replaceAll('_peg', ''),
  }),
)('a file with %s gives the same board', (_, content) => {
  expect(read(content)).toEqual({ board: { name: 'my', pegs: PEGS }, warnings: [] });
});

describe('warnings', () => {
  test('pegs that touch or overlap need none', () => {
    expect(read('blue,100,100\nblue,101,100\nblue,16,752').warnings).toEqual([]);
  });

  test('pegs at one spot, or partly off the field, load with one', () => {
    const { board, warnings } = read('blue,100,100\n\ngrey,100,100\nblue_vertical,500,753');
    expect(board.pegs).toHaveLength(3);
    expect(warnings).toEqual([
      'my.csv, line 3: the peg at (100, 100) is at the same spot as the one on line 1.',
      'my.csv, line 4: the peg at (500, 753) is partly off the field.',
    ]);
  });

  test('a decimal comma that could be a thousands separator is pointed out', () => {
    expect(read('blue;1,000;100').warnings).toContain(
      'my.csv, line 1: read "1,000" as a decimal, not as thousands.',
    );
  });
});

test('a lost character warns only where it could have been a minus sign', () => {
  const bytes = Buffer.from('blue,\u00A0100,100\nblue_vertical,200,200,angle=\u009630', 'latin1');
  expect(read(bytes).warnings).toEqual([expect.stringMatching(/line 2: .*save the file as UTF-8/)]);
});

describe('refusals', () => {
  test('a fault after a note of several lines names its own line', () => {
    expect(faults('type,x,y,notes\nblue,1,2,"a\n\nb"\nblue,x,2')).toEqual([
      expect.stringContaining('line 5: found "x"'),
    ]);
  });

  test.each([
    [
      'blue_peg_horizantal,1,2',
      'unknown peg type "blue_peg_horizantal"',
      'Did you mean blue_peg_horizontal?',
    ],
    ['gery_peg,1,2', '"gery_peg"', 'Did you mean grey_peg?'],
    ['red_peg,1,2', 'the game picks the red pegs', 'expected blue_peg.'],
    ['Green vertical,1,2', 'the game picks the green pegs', 'expected blue_peg_vertical.'],
    ['blue_peg,1', 'y is missing', 'from 0 to 768'],
    ['blue_peg,,2', 'x is missing', 'from 0 to 1024'],
    ['blue_peg', 'x is missing', 'expected'],
    [',1,2', 'the peg type is missing', 'expected'],
    ['blue_peg,1O0,2', 'found "1O0" for x', 'expected a number'],
    ['blue_peg,0x10,2', 'found "0x10" for x', 'expected a number'],
    ['blue_peg,1,Infinity', 'found "Infinity" for y', 'expected a number'],
    ['blue_peg,#REF!,2', 'found "#REF!" for x', 'expected a number'],
    ['#N/A,1,2', 'unknown peg type "#N/A"', 'expected'],
    ['blue_peg,1025,2', '"1025" for x', 'outside the field'],
    ['blue_peg,1,-2', '"-2" for y', 'outside the field'],
    ['blue_peg,100,5,200,5', 'the extra "200,5"', 'with a point'],
    ['blue_peg,"100,5",200', '"100,5" for x', 'no comma'],
    ['blue_peg 100 200', '"blue_peg 100 200"', 'such as blue_peg,100,200'],
    ['blue_peg;100;200', '"blue_peg;100;200"', 'such as blue_peg,100,200'],
    ['"blue_peg,100,200', 'blue_peg,100,200', 'expected'],
  ])('%s is refused with its line, whether it comes first or last', (line, found, expected) => {
    for (const [content, number] of [
      [`${line}\n${PLAIN}`, 1],
      [`${PLAIN}${line}`, 4],
    ]) {
      const [fault] = faults(content);
      expect(fault).toContain(`my.csv, line ${number}: `);
      expect(fault).toContain(found);
      expect(fault).toContain(expected);
    }
  });

  test('a mistyped peg above the header is not taken for a title', () => {
    expect(faults(`bleu_peg,100,100\ntype,x,y\n${PLAIN}`)).toEqual([expect.stringContaining('line 1')]);
  });

  test.each([
    ['', 'found no pegs'],
    ['type,x,y\n', 'found no pegs'],
    ['1,0,P\n2,2,2\n'.repeat(9), 'choose that game'],
    ['120 80\n180 80\n', 'found no peg types'],
    ['grey_peg,100,100', 'found only grey pegs; expected at least one blue peg'],
    [`type,x,y,weight\n${PLAIN}`, 'unknown column "weight"'],
    ['PK\u0003\u0004\u0014', 'Save the sheet as CSV'],
    ['\u0089PNG\r\n\u0000 and so on, at length', 'binary data'],
  ])('%j is refused: %s', (content, reason) => {
    expect(faults(content)).toEqual([expect.stringContaining(reason)]);
  });

  test('up to 20 faults are listed at once', () => {
    expect(faults('blue,x,1\n'.repeat(20))).toHaveLength(20);
    expect(faults('blue,x,1\n'.repeat(500)).slice(19)).toEqual([
      expect.stringContaining('line 20:'),
      'my.csv: more faults follow; mend these first.',
    ]);
  });

  test('the limits of 2,000 pegs and 1 MB are named', () => {
    expect(read('blue,100,100\n'.repeat(2000)).board.pegs).toHaveLength(2000);
    expect(faults('blue,100,100\n'.repeat(2001))).toEqual([expect.stringContaining('limit of 2,000 pegs')]);
    expect(faults(`${'title\n'.repeat(9999)}${PLAIN}`)).toEqual([expect.stringContaining('too many rows')]);
    expect(faults(PLAIN.padEnd(1024 * 1024 + 1))).toEqual([expect.stringContaining('limit of 1 MB')]);
  });

  test("a file's control characters do not reach the terminal", () => {
    expect(faults('\u001B[2Jblue,1,2')[0]).not.toContain('\u001B');
  });
});
