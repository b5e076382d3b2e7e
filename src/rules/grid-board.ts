import type { Vector } from './vector';
/** A board of cells: a character each, in rows of one length. It never changes, so states may share it. */
export interface GridBoard {
  readonly name: string;
  readonly rows: readonly string[];
}

/** A cell that holds something, and its place from 0. */
export interface FilledCell {
  readonly cell: string;
  readonly row: number;
  readonly column: number;
}

/** Where a grid lies on the field: its top left corner, and the size of a cell. */
export interface GridFrame {
  readonly corner: Vector;
  readonly cell: Vector;
}

/** The cell that holds nothing. */
export const EMPTY_CELL = '0';

/** The size of the largest grid. */
export const LARGEST_GRID = { columns: 40, rows: 30 } as const;

/** How many columns and rows a board has. */
export function gridSize({ rows }: GridBoard): { columns: number; rows: number } {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

/** The cells that hold something, in reading order. */
export function filledCells({ rows }: GridBoard): FilledCell[] {
  return rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => (cell === EMPTY_CELL ? [] : [{ cell, row, column }])),
  );
}
