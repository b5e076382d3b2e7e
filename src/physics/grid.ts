import { halfSize, type Solid } from '../rules/bodies';
import type { Vector } from '../rules/vector';

const CELL_SIZE = 64;
/** More cells than any row has, so that a row and a column make one key. */
const ROW_STRIDE = 0x4000;

/** Finds the solids near a point, at a cost that depends on their density and not on their number. */
export class Grid {
  /** Each solid is filed once, under its centre. A search reaches further to make up for it. */
  private readonly cells = new Map<number, Solid[]>();
  private largestHalf = 0;

  constructor(solids: readonly Solid[]) {
    for (const solid of solids) {
      const key = cellOf(solid.at.y) * ROW_STRIDE + cellOf(solid.at.x);
      const cell = this.cells.get(key) ?? [];
      cell.push(solid);
      this.cells.set(key, cell);
      const half = halfSize(solid.shape);
      this.largestHalf = Math.max(this.largestHalf, half.x, half.y);
    }
  }

  /** Every solid within `reach` of a point, and perhaps a few that are a little further. */
  near(centre: Vector, reach: number): Solid[] {
    const range = reach + this.largestHalf;
    const found: Solid[] = [];
    for (let row = cellOf(centre.y - range); row <= cellOf(centre.y + range); row++) {
      for (let column = cellOf(centre.x - range); column <= cellOf(centre.x + range); column++) {
        for (const solid of this.cells.get(row * ROW_STRIDE + column) ?? []) {
          if (Math.abs(solid.at.x - centre.x) <= range && Math.abs(solid.at.y - centre.y) <= range) {
            found.push(solid);
          }
        }
      }
    }
    return found;
  }
}

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}
