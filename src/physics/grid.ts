import type { Solid } from '../rules/bodies';
import { isWithin } from '../rules/geometry';
import { halfSize } from '../rules/shapes';
import type { Vector } from '../rules/vector';

const CELL_SIZE = 64;

/** Finds the solids near a point, at a cost that depends on their density and not on their number. */
export class Grid<Item extends Solid = Solid> {
  /** By row, then column. Each solid is filed once, under its centre; a search reaches further to make up for it. */
  private readonly rows: Item[][][] = [];
  private largestHalf = 0;

  constructor(solids: readonly Item[]) {
    for (const solid of solids) {
      const row = cellOf(solid.at.y);
      const column = cellOf(solid.at.x);
      while (this.rows.length <= row) this.rows.push([]);
      const cells = this.rows[row] ?? [];
      while (cells.length <= column) cells.push([]);
      cells[column]?.push(solid);
      const half = halfSize(solid.shape);
      this.largestHalf = Math.max(this.largestHalf, half.x, half.y);
    }
  }

  /** The solids whose outlines are within `reach` of a point. */
  near(centre: Vector, reach: number): Item[] {
    const range = reach + this.largestHalf;
    const found: Item[] = [];
    const lastRow = Math.min(this.rows.length - 1, cellOf(centre.y + range));
    for (let row = cellOf(centre.y - range); row <= lastRow; row++) {
      const cells = this.rows[row] ?? [];
      const lastColumn = Math.min(cells.length - 1, cellOf(centre.x + range));
      for (let column = cellOf(centre.x - range); column <= lastColumn; column++) {
        for (const solid of cells[column] ?? []) if (isWithin(solid, centre, reach)) found.push(solid);
      }
    }
    return found;
  }
}

/** All that is above or to the left of the field shares its first row or column. */
function cellOf(coordinate: number): number {
  return Math.max(0, Math.floor(coordinate / CELL_SIZE));
}
