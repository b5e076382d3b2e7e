import { EMPTY_CELL, type GridBoard, LARGEST_GRID } from '../rules/grid-board';
import type { BoardReading } from './game-format';
import { type Alphabet, hasTarget } from './grid-alphabet';
import { findGrid, type GridLine } from './grid-lines';
import { type Finding, locate, MOST_FAULTS_LISTED, quote, refuse } from './refusal';
import { boardName, readLines } from './text';

const LIMIT = `the limit of ${LARGEST_GRID.columns} × ${LARGEST_GRID.rows} cells for a grid`;

/** Reads a grid file, naming the board after it. Throws a `Refusal` that lists the faults by line. */
export function readGrid(file: string, bytes: Uint8Array, alphabet: Alphabet): BoardReading<GridBoard> {
  const { titles, rows: lines } = findGrid(readLines(file, bytes));
  const faults = lines.slice(0, LARGEST_GRID.rows).flatMap((line) => faultsOf(line, alphabet));
  const extra = lines[LARGEST_GRID.rows];
  if (extra) faults.unshift({ line: extra.line, message: `this row is over ${LIMIT}.` });
  if (faults.length > 0) throw refuse(file, faults);

  const width = Math.max(0, ...lines.map(({ cells }) => cells.length));
  const rows = lines.map(({ cells }) => cells.map(normalised).join('').padEnd(width, EMPTY_CELL));
  if (!hasTarget(rows, alphabet)) {
    const found = rows.length === 0 ? 'no rows of cells, and so nothing' : 'nothing';
    const hint =
      rows.length === 0 && titles.length > 0 ? " If this is another game's board, choose that game." : '';
    throw refuse(file, [
      { message: `found ${found} to destroy; expected at least one cell such as 1.${hint}` },
    ]);
  }
  const warnings = titles
    .slice(0, MOST_FAULTS_LISTED)
    .map(({ line, text }) =>
      locate(file, { line, message: `skipped ${quote(text.trim())}, which is not a row of cells.` }),
    );
  if (titles.length > warnings.length)
    warnings.push(`${file}: skipped ${titles.length - warnings.length} more such lines.`);
  return { board: { name: boardName(file), rows }, warnings };
}

function faultsOf({ line, cells }: GridLine, alphabet: Alphabet): Finding[] {
  const known = [EMPTY_CELL, ...alphabet.cells];
  const faults = cells.slice(0, LARGEST_GRID.columns).flatMap((cell, index) =>
    known.includes(normalised(cell))
      ? []
      : [
          {
            line,
            column: index + 1,
            message: `found the cell ${quote(cell)}; expected ${alphabet.expectation}.`,
          },
        ],
  );
  if (faults.length > 0 || cells.length <= LARGEST_GRID.columns) return faults;
  return [{ line, message: `this row of ${cells.length} cells is over ${LIMIT}.` }];
}

function normalised(cell: string): string {
  return cell === '' || cell === '.' ? EMPTY_CELL : cell.replace(/[a-z]/, (letter) => letter.toUpperCase());
}
