import { expect, test } from 'vitest';
import { asKind } from '../../src/app/games/shadow-bounce/editor/extras';
import { LOOKS } from '../../src/app/games/shadow-bounce/kinds/table';
import { readReplay, writeReplay } from '../../src/formats/replay';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { writeExactPegs } from '../../src/formats/shadow-bounce/exact-form';
import { KINDS, kindOf } from '../../src/rules/shadow-bounce/kinds/table';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blues } from '../support/boards';
import { runOf } from '../support/replays';

test('every kind of peg has a look', () => {
  expect(LOOKS.map(({ kind }) => kind)).toEqual(KINDS);
});

test.each(LOOKS)(
  'pegs made with the tool for $kind.name come back whole from a file and from a replay',
  (look) => {
    const { pegs } = asKind({ pegs: blues(4), chosen: [0, 1] }, look);
    expect(pegs.map((peg) => kindOf(peg))).toEqual([look.kind, look.kind, undefined, undefined]);
    const { board } = readBoard('kinds.csv', new TextEncoder().encode(writeExactPegs(pegs)));
    expect(board.pegs).toEqual(pegs);
    const replay = JSON.parse(writeReplay(runOf(pegGame, { boards: [board] }).replay()));
    expect(JSON.stringify(readReplay(pegGame.format, replay).boards)).toBe(JSON.stringify([board]));
  },
);
