import { filledCells, type GridBoard, gridSize } from '../rules/grid-board';

/** A grid's contents, as `check --json` prints them. */
export function gridContents({ rows }: GridBoard): object {
  return { cells: rows.map((row) => [...row]) };
}

/** A grid's size, and how many of each kind of cell it has. */
export function summariseGrid(board: GridBoard, kindOf: (cell: string) => string): string {
  const counts = new Map<string, number>();
  for (const { cell } of filledCells(board)) counts.set(kindOf(cell), (counts.get(kindOf(cell)) ?? 0) + 1);
  const { columns, rows } = gridSize(board);
  return `${columns} × ${rows} cells: ${[...counts].map(([kind, count]) => `${count} ${kind}`).join(', ')}`;
}
