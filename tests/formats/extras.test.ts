import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { writeExactPegs } from '../../src/formats/shadow-bounce/exact-form';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { blue, grey } from '../support/boards';
import { worded } from '../support/words';

const read = (text) => worded(readBoard('b.csv', Buffer.from(text)));
const EXACT =
  'blue_peg_horizontal,300,200,angle=-22.5,slide=120 0 4\ngrey_peg,500,400,orbit=512 400 -8,bumper\ngrey_peg,90,90,portal=2\ngrey_peg,900,90,portal=2\n';
const PEGS = [
  { ...blue(300, 200, 'horizontal'), angle: -22.5, slide: { x: 120, y: 0, seconds: 4 } },
  { ...grey(500, 400), orbit: { x: 512, y: 400, seconds: -8 }, bumper: true },
  { ...grey(90, 90), portal: 2 },
  { ...grey(900, 90), portal: 2 },
];

test.each([
  ['as we write them', EXACT],
  [
    'in any order, case and spacing',
    'blue horizontal;300;200; Slide = 120  0 4;;ANGLE -22,5\ngrey;500;400;Bumper;orbit:512 400 -8\ngrey;90;90;portal 2\ngrey;900;90;portal=2',
  ],
  [
    'as columns with names',
    'type,x,y,angle,slide,orbit,bumper,portal\nblue_horizontal,300,200,-22.5,120 0 4,,no\ngrey,500,400,,,512 400 -8,TRUE\ngrey,90,90,,,,,2\ngrey,900,90,,,,,2',
  ],
  [
    'as columns with 0 for none',
    'type,x,y,Angle (degrees),slide,orbit,bumper,portal\nblue_horizontal,300,200,-22.5,120 0 4,0,0,0\ngrey,500,400,0,0,512 400 -8,1,0\ngrey,90,90,0,0,0,0,2\ngrey,900,90,0,0,0,0,2',
  ],
  [
    'as columns of decimals, after a note with a #',
    'type;x;y;notes;angle;slide;orbit;bumper;portal\nblue_horizontal;300;200;ramp #1;-22.5;120 0 4;0.0;0.0;0,00\ngrey;500;400;;0.0;NA;512 400 -8;1.0;0.0\ngrey;90;90;;0.0;0.0;0.0;0.0;2.0\ngrey;900;90;;0.0;0.0;0.0;0.0;2.0',
  ],
])('extras load %s', (_, text) => {
  const { board, warnings } = read(text);
  expect([JSON.stringify(board.pegs), warnings]).toEqual([JSON.stringify(PEGS), []]);
  expect(writeExactPegs(board.pegs)).toBe(EXACT);
});

test.each([
  ['blue,9,9,angle=30', 'an angle on a round peg'],
  ['blue_vertical,9,9,angle=steep', 'found "angle=steep"; expected a cell such as angle=30.'],
  ['blue_vertical,9,9,angle=400', 'from -360 to 360'],
  ['blue_vertical,9,9,angle=1,angle=2', 'angle twice'],
  ['blue,9,9,slide=100 0', 'such as slide=120 0 4'],
  ['blue,9,9,slide=100 0 0', 'found 0 seconds'],
  ['blue,9,9,slide=500 0 1', 'over 8 pixels a tick'],
  ['blue,9,9,slide=1 0 4,orbit=9 9 4', 'both slide and orbit'],
  ['blue,9,9,bumper', 'expected grey_peg'],
  ['grey,9,9,bumper=3', 'such as bumper'],
  ['grey,9,9,portal=1.5', 'from 1 to 9'],
  ['grey,9,9,portal=3', 'portal 3 with no twin'],
  ['blue,9,9,lantern', 'a lantern of another type; expected grey_peg.'],
  ['grey_vertical,9,9,prism', 'a prism of another type'],
  ['grey,9,9,reflector', 'expected grey_peg_horizontal or grey_peg_vertical'],
  ['blue_vertical,9,9,shade', 'a shade of another type'],
  ['grey,9,9,lantern,prism', 'both lantern and prism'],
  ['grey,9,9,target', 'only on a blue peg'],
  ['blue,9,9,size=7.9', 'radius from 8 to 48'],
  ['blue,9,9,size=20 20', 'radius from 8 to 48'],
  ['blue,9,9,size=big', 'such as size=24 or size=64 16'],
  ['blue_vertical,9,9,size=20', 'width and height, each from 8 to 160'],
  ['blue_vertical,9,9,size=20 161', 'each from 8 to 160'],
  ['blue,9,9,bend=100', 'a bend on a round peg'],
  ['blue_vertical,9,9,bend=-12', 'a radius from 13 to 2048'],
  ['blue_horizontal,9,9,size=160 8,bend=50', 'a radius from 51 to 2048'],
  ['blue_vertical,9,9,hang=9 90', 'hang on a brick'],
  ['blue_vertical,9,9,rope=1', 'rope on a brick'],
  ['blue,9,9,hang=9', 'such as hang=512 100'],
  ['blue,9,9,hang=9 10', 'a point outside the peg'],
  ['blue,9,9,hang=9 -900', 'a point on the field'],
  ['blue,9,9,hang=9 90,rope=1', 'both hang and rope'],
  ['blue,9,9,hang=9 90,slide=1 0 4', 'both slide and hang'],
  ['blue,9,9,rope=10', 'from 1 to 9'],
  ['blue,9,9,rope=2', 'rope 2 with one peg'],
  ['grey,9,9,magnet', 'the extra "magnet"'],
])('%s is refused by line', (line, reason) => {
  expect(() => read(`blue,500,500\n${line}`)).toThrow(new RegExp(`^b.csv, line 2: .*${reason}`));
});

test('a column of angles in another unit is refused, not read as degrees', () => {
  expect(() => read('type,x,y,angle (radians)\nblue_vertical,90,90,1.2')).toThrow(
    'unknown column "angle (radians)"',
  );
});

test('a peg that leaves the field on its course loads with a warning', () => {
  expect(read('blue,100,300,slide=120 0 4').warnings).toEqual([
    expect.stringContaining('partly off the field'),
  ]);
});

test('light, cords and shapes load in any order or as columns, and come whole through a replay', () => {
  const exact =
    'blue_peg_vertical,300,200,size=12 60,bend=-90.5,target\ngrey_peg,500,400,size=20,hang=500 100,lantern\ngrey_peg,90,90,rope=2,prism\ngrey_peg,200,90,rope=2,shade\n';
  const typed =
    'blue vertical;300;200;TARGET;bend -90,5;Size: 12 60\ngrey;500;400;lantern;hang = 500 100;size=20\ngrey;90;90;prism;rope 2\ngrey;200;90;shade;rope=2';
  const columns =
    'type,x,y,size,bend,target,hang,rope,lantern,prism,shade\nblue_vertical,300,200,12 60,-90.5,x\ngrey,500,400,20,0,no,500 100,0,TRUE\ngrey,90,90,,,,,2,,1\ngrey,200,90,,,,,2,,,yes';
  for (const text of [exact, typed, columns]) {
    const { board, warnings } = read(text);
    expect([writeExactPegs(board.pegs), warnings]).toEqual([exact, []]);
    expect(JSON.stringify(v.parse(pegFormat.boardSchema, board))).toBe(JSON.stringify(board));
  }
});

test.each([
  ['lantern', 64, 'lanterns'],
  ['prism', 64, 'prisms'],
  ['rope=1', 200, 'hanging pegs'],
  ['hang=500 0', 200, 'hanging pegs'],
])('%s is limited to %d, in a file and in a replay', (cell, most, plural) => {
  const file = (count) => `blue,500,500\n${`grey,99,99,${cell}\n`.repeat(count)}`;
  const { board } = read(file(most));
  const limit = `over the limit of ${most} ${plural}`;
  expect(() => read(file(most + 1))).toThrow(`line ${most + 2}: this peg is ${limit}`);
  expect(() => v.parse(pegFormat.boardSchema, { ...board, pegs: [...board.pegs, board.pegs[1]] })).toThrow(
    limit,
  );
});

test.each(['blue,900,400,hang=400 300', 'blue,100,700,rope=1\nblue,200,500,rope=1\nblue,300,700,rope=1'])(
  'a cord that can hang below the field loads with a warning',
  (text) => {
    expect(read(text).warnings).toEqual([expect.stringContaining('can come to rest below the field')]);
  },
);
