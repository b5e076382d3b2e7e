import { msg } from '../i18n/translatable';
import { EMPTY_CELL, type GridBoard, LARGEST_GRID } from '../rules/grid-board';
import { punctuationFaults } from './full-width';
import type { BoardReading } from './game-format';
import { type Alphabet, hasTarget } from './grid-alphabet';
import { hashWarning, rowLikeComments } from './grid-comments';
import { findGrid, type GridLine, widthOf } from './grid-lines';
import { withoutSizeLine } from './grid-size-line';
import { withDrawnSpaces } from './grid-spaces';
import { type Diagnostic, locate, MOST_FAULTS_LISTED, quote, refuse, suggestAnotherGame } from './refusal';
import { boardName, lossWarnings, readBoardText, type TextLine } from './text';

/** A line of a list of positions holds x and y, and perhaps a width, a height, a type and a health. */
const MOST_POSITION_FIELDS = 6;

/** Reads a grid file, naming the board after it. Throws a `Refusal` that lists the faults by line. */
export function readGrid(file: string, bytes: Uint8Array, alphabet: Alphabet): BoardReading<GridBoard> {
  return readBoardText(file, bytes, (lines) => gridIn(file, lines, alphabet));
}

function gridIn(file: string, lines: readonly TextLine[], alphabet: Alphabet): BoardReading<GridBoard> {
  const { titles, rows: written } = findGrid(lines);
  const sized = withoutSizeLine(written);
  const drawn = withDrawnSpaces(sized.rows);
  const faults = findFaults(drawn.rows, alphabet);
  if (faults.length > 0) throw refuse(file, faults);

  const width = widthOf(drawn.rows);
  const rows = drawn.rows.map(({ cells }) => cells.map(normalised).join('').padEnd(width, EMPTY_CELL));
  const hashes = rowLikeComments(lines, width);
  if (!hasTarget(rows, alphabet))
    throw refuse(file, [
      nothingToDestroy(rows, titles),
      ...hashes.slice(0, MOST_FAULTS_LISTED).map(hashWarning),
    ]);
  const warnings = [
    ...firstOf(titles, titleWarning),
    ...sized.warnings,
    ...drawn.warnings,
    ...drawn.rows.flatMap(lossWarnings),
    ...firstOf(hashes, hashWarning),
  ].map((warning) => locate(file, warning));
  return { board: { name: boardName(file), rows }, warnings };
}

/** The first warnings of skipped lines, and a count of the rest. */
function firstOf(lines: readonly TextLine[], warn: (line: TextLine) => Diagnostic): Diagnostic[] {
  const shown = lines.slice(0, MOST_FAULTS_LISTED).map(warn);
  const more = lines.length - shown.length;
  return more > 0 ? [...shown, { message: msg('skipped {lines} more such lines.', { lines: more }) }] : shown;
}

function titleWarning({ line, text, typed }: TextLine): Diagnostic {
  return {
    line,
    message: msg('skipped {text}, which is not a row of cells.', {
      text: quote(typed.slice(0, text.length).trim()),
    }),
  };
}

function nothingToDestroy(rows: readonly string[], titles: readonly GridLine[]): Diagnostic {
  if (rows.length > 0)
    return { message: msg('found nothing to destroy; expected at least one cell such as 1.') };
  const fault = msg(
    'found no rows of cells, and so nothing to destroy; expected at least one cell such as 1.',
  );
  return { message: titles.length > 0 ? suggestAnotherGame(fault) : fault };
}

function findFaults(rows: readonly GridLine[], alphabet: Alphabet): Diagnostic[] {
  const [first] = rows;
  if (first && isListOfPositions(rows)) {
    const message = msg(
      'found {text}, which looks like a list of positions, not a grid; expected rows of cells, each {cells}.',
      { text: quote(first.text.trim()), cells: alphabet.expectation },
    );
    return [{ line: first.line, message }];
  }
  const faults = rows.slice(0, LARGEST_GRID.rows).flatMap((row) => faultsOf(row, alphabet));
  const extra = rows[LARGEST_GRID.rows];
  if (!extra) return faults;
  const message = msg('this row is over the limit of {columns} × {rows} cells for a grid.', LARGEST_GRID);
  return [{ line: extra.line, message }, ...faults];
}

/** Whether most lines are a few numbers, of which one is too large for a cell. */
function isListOfPositions(rows: readonly GridLine[]): boolean {
  const isPosition = ({ cells }: GridLine): boolean =>
    cells.length <= MOST_POSITION_FIELDS &&
    cells.filter((cell) => /\d/.test(cell)).length > 1 &&
    cells.some((cell) => /\d\d/.test(cell));
  return rows.length > 1 && 2 * rows.filter(isPosition).length > rows.length;
}

function faultsOf({ line, text, cells }: GridLine, alphabet: Alphabet): Diagnostic[] {
  const known = [EMPTY_CELL, ...alphabet.cells];
  const faults = cells.slice(0, LARGEST_GRID.columns).flatMap((cell, index) =>
    known.includes(normalised(cell))
      ? []
      : [
          {
            line,
            column: index + 1,
            message: msg('found the cell {cell}; expected {cells}.', {
              cell: quote(cell),
              cells: alphabet.expectation,
            }),
          },
        ],
  );
  if (faults.length > 0) return [...punctuationFaults(text).map((message) => ({ line, message })), ...faults];
  if (cells.length <= LARGEST_GRID.columns) return [];
  const message = msg('this row of {cells} cells is over the limit of {columns} × {rows} cells for a grid.', {
    cells: cells.length,
    ...LARGEST_GRID,
  });
  return [{ line, message }];
}

function normalised(cell: string): string {
  return cell === '' || cell === '.' ? EMPTY_CELL : cell.replace(/[a-z]/, (letter) => letter.toUpperCase());
}
