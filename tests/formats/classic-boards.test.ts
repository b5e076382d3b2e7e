import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { classicBoards } from '../../src/formats/shadow-bounce/classic-boards';

test.each([0, 1, 2, 3, 4])('boards/%i.csv is in the exact form, has no warning, and is built in', (index) => {
  const bytes = readFileSync(`boards/${index}.csv`);
  expect(bytes.toString()).toMatch(/^((blue|grey)_peg(_horizontal|_vertical)?,\d+,\d+\n)+$/);
  expect(readBoard('board', bytes)).toMatchObject({
    board: { pegs: classicBoards()[index].pegs },
    warnings: [],
  });
});

test('the Classic boards use all six peg types', () => {
  const pegs = classicBoards().flatMap((board) => board.pegs);
  expect(new Set(pegs.map(({ colour, shape }) => colour + shape)).size).toBe(6);
});
