import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readForEditing } from '../../../src/app/features/editor/board-files';
import { resized } from '../../../src/app/features/editor/grid-edits';
import { History } from '../../../src/app/features/editor/history';
import { editorPlugin } from '../../../src/app/games/breakout/editor-plugin';
import { breakout } from '../../../src/app/games/breakout/page-game';
import { grid } from '../../support/boards';

const levels = editorPlugin(breakout);

function tools(...rows) {
  const history = new History(grid(...rows));
  const made = levels.tools({ history, mode: signal('classic') });
  const at = ([row, column]) => ({ x: ((column + 0.5) * 1024) / rows[0].length, y: 114 + 28 * row });
  const stroke = (keys, from, to = from) => {
    for (const key of keys) made.key(key);
    made.press(at(from));
    made.drag(at(to));
    made.release();
    return history.present.value.rows;
  };
  return { history, made, stroke };
}

test('a stroke paints with no gap, on both sides with the mirror, and is one step', () => {
  const { stroke, history } = tools('......', '......', '......');
  expect(stroke('me', [0, 0], [2, 2])).toEqual(['E0000E', '0E00E0', '00EE00']);
  expect(stroke('', [9, 0])).toEqual(['E0000E', '0E00E0', '00EE00']);
  history.undo();
  expect(history.present.value).toEqual(grid('......', '......', '......'));
});

test('a fill stops at other cells, and does not leak across corners', () => {
  expect(tools('..1.', '.1..', '1...').stroke('f7', [0, 0])).toEqual(['7710', '7100', '1000']);
});

test('resizing keeps the top left', () => {
  expect(resized(grid('123', '456'), { columns: 2, rows: 3 }).rows).toEqual(['12', '45', '00']);
});

test('a grid, even an empty one, comes back from its file and from the clipboard', () => {
  for (const board of [levels.blank(), grid('1.', 'SH'), grid('.', 'P')])
    expect(levels.parse(board.name, levels.write(board))).toEqual(board);
  const { made, history } = tools('1.', 'SH');
  const text = made.copy(true);
  expect(history.present.value.rows).toEqual(['00', '00']);
  expect(() => made.paste('1\tx')).toThrow('line 1, column 2');
  made.paste(text);
  expect(history.present.value.rows).toEqual(['10', 'SH']);
});

test('every grid that is exported is imported again, even one whose cells look like its size', async () => {
  const read = await breakout.format.loadReader();
  const rowsOf = (width) =>
    fc.array(fc.stringMatching(new RegExp(`^[0-3S]{${width}}$`)), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3 }).chain(rowsOf), (rows) => {
      const bytes = Buffer.from(levels.write({ rows }));
      expect(readForEditing({ name: 'A.csv', bytes }, read, levels).board).toEqual({ name: 'A', rows });
    }),
    { examples: [[['00']], [['22', '11', '11']], [['12', '11']], [['1', '1', '1']], [['2', '1', '1', '1']]] },
  );
});

test('a size that is typed is one step, and its first digit crops nothing', () => {
  const { history } = tools('123');
  for (const columns of [1, 12, 4]) history.revise((board) => resized(board, { columns, rows: 1 }));
  history.closeStep();
  history.revise((board) => resized(board, { columns: 4, rows: 2 }));
  expect([...history.past.value, history.present.value].map(({ rows }) => rows)).toEqual([
    ['123'],
    ['1230'],
    ['1230', '0000'],
  ]);
});
