import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { breakoutFormat } from '../../src/formats/breakout/format';
import { invadersFormat } from '../../src/formats/invaders/format';
import { Refusal } from '../../src/formats/refusal';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { worded } from '../support/words';

const PEG_FILES = [
  '# par: 7\n"# name: a, b",,\nblue_peg_vertical,99,99,size=9 60,bend=-90,target\ngrey_peg,500,400,hang=500 9,lantern\ngrey,9,9,rope=2\ngrey,90,9,rope=2,prism\n',
  'blue_peg,100,200\ngrey_peg,300.5,400,bumper\nblue_peg_vertical,500,600,angle=30,slide=120 0 4\n',
  'Title\r\nsep=;\r\ntype;x;y;notes;portal\r\nblue;1,5;2;"a\r\nb";0\r\ngrey;90;90;;1\r\ngrey;900;90;# c;1',
];
const GRID_FILES = [
  'Level 1\n3 2\n1 0 1\n2 . 2 # two\n',
  '11111\n 222\n  3',
  ',,\n1,,3\n"2",2,\n',
  '1\t\t1\n\t\t\n2\t2\t2',
];
const WORDS = [
  '"',
  '""',
  '#',
  ',',
  ';',
  '\t',
  ' ',
  '\n',
  '\r',
  '\0',
  '\u001B',
  '\u202E',
  '-',
  '.',
  '0',
  '99',
  '1e999',
  'sep="\n',
  'type,x,y\n',
  '__proto__',
  ',portal=1',
  ',orbit=0 0 0',
];

const insertion = fc.oneof(
  fc.constantFrom(...WORDS).map((word) => [...Buffer.from(word)]),
  fc.array(fc.nat(255), { maxLength: 2 }),
);

/** The bytes of one of these texts, with a few runs replaced. */
const mutationsOf = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.constantFrom('utf8', 'utf8', 'utf8', 'utf16le'),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), insertion), { minLength: 1, maxLength: 5 }),
    )
    .map(([text, encoding, edits]) => {
      const bytes = [...Buffer.from(`\uFEFF${text}`, encoding)];
      for (const [place, removed, added] of edits) bytes.splice(place % bytes.length, removed, ...added);
      return Uint8Array.from(bytes);
    });

test.each([
  [pegFormat.name, pegFormat, PEG_FILES],
  [breakoutFormat.name, breakoutFormat, GRID_FILES],
  [invadersFormat.name, invadersFormat, GRID_FILES],
])(
  'any mutation of a %s file gives a board that a replay can hold, or a clear refusal',
  async (_, format, texts) => {
    const read = await format.loadReader();
    const outcomes = new Set();
    const messagesOf = (bytes) => {
      try {
        const { board, warnings } = worded(read('f.txt', bytes));
        v.parse(format.boardSchema, board);
        outcomes.add('read');
        return warnings;
      } catch (error) {
        if (!(error instanceof Refusal && error.faults.length > 0)) throw error;
        outcomes.add('refused');
        return error.faults;
      }
    };
    const isClear = (message) =>
      /^f\.txt(, line \d+)?(, column \d+)?: [^\p{Cc}\u202E]+$/u.test(message) &&
      !/undefined|NaN/.test(message);
    fc.assert(
      fc.property(mutationsOf(texts), (bytes) => messagesOf(bytes).every(isClear)),
      { numRuns: 2000 },
    );
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  },
);
