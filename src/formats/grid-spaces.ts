import { msg, type Translatable } from '../i18n/translatable';
import { type GridLine, type Interpretation, isRectangle, isRow } from './grid-lines';
import type { Diagnostic } from './refusal';

const SEPARATOR_OR_QUOTE = /[,;\t"'“‘]/;

/** Reads spaces as empty cells where they draw a shape, and warns where they may have been meant to. */
export function withDrawnSpaces(rows: readonly GridLine[]): Interpretation {
  if (rows.some(({ text }) => SEPARATOR_OR_QUOTE.test(text.trimEnd() || text))) return { rows, warnings: [] };
  const margin = rows.reduce((least, row) => Math.min(least, indentOf(row)), Number.POSITIVE_INFINITY);
  const drawn = mayBeDrawn(rows) ? rows.map((row) => asDrawn(row, margin)) : null;
  if (drawn?.every(isRow)) {
    const spaced = drawn.find(({ cells }) => cells.includes(''));
    return {
      rows: drawn,
      warnings: warnAt(spaced, msg('read spaces as empty cells; write 0 or a dot for an empty cell.')),
    };
  }
  // A stray space before a full first row is no shape.
  const indented = rows.slice(isRectangle(rows) ? 1 : 0).find((row) => indentOf(row) > margin);
  return {
    rows,
    warnings: warnAt(
      indented,
      msg('ignored the spaces that open this row; write 0 or a dot for an empty cell.'),
    ),
  };
}

/** Whether the grid is written a character to a cell, and is ragged without its spaces. */
function mayBeDrawn(rows: readonly GridLine[]): boolean {
  return !isRectangle(rows) && rows.some(({ cells, isSeparated }) => !isSeparated && cells.length > 1);
}

function asDrawn(row: GridLine, margin: number): GridLine {
  return { ...row, cells: [...row.text.trimEnd().slice(margin)].map((cell) => cell.trim()) };
}

function indentOf({ text }: GridLine): number {
  return text.search(/\S/);
}

function warnAt(row: GridLine | undefined, message: Translatable): Diagnostic[] {
  return row ? [{ line: row.line, message }] : [];
}
