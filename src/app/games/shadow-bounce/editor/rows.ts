import { Refusal } from '../../../../formats/refusal';
import { msg } from '../../../../i18n/translatable';
import { isOnField } from '../../../../rules/field';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { outOfFrame } from '../../../../rules/shapes';
import { direction } from '../../../../rules/trigonometry';
import { add, distance, scale, subtract, turn, type Vector, ZERO } from '../../../../rules/vector';
import { changed, chosenPegs, type Layout } from './edits';
import { turnedTo } from './extras';
import { roundedPlace } from './rounding';

/** Bent bricks whose rings' centres are this close are in one row. */
const SAME_CENTRE = 0.5;

/** Whether two pegs are on one rope, or are bricks bent round one centre. */
export function areInOneRow(a: BoardPeg, b: BoardPeg): boolean {
  if (a.rope !== undefined) return a.rope === b.rope;
  return Boolean(a.bend && b.bend) && distance(ringCentre(a), ringCentre(b)) < SAME_CENTRE;
}

/** The selection, with the rest of each rope and each row of bent bricks that it has a part of. */
export function withWholeRows(layout: Layout): Layout {
  const rows = rowsAmong(chosenPegs(layout));
  const rest = layout.pegs.flatMap((peg, id) => (rows.some(([first]) => areInOneRow(first, peg)) ? id : []));
  return { ...layout, chosen: [...new Set([...layout.chosen, ...rest])] };
}

/**
 * Turns each selected brick where it stands, but a row of bent ones as a whole, about its middle. Throws a `Refusal` if
 * one would leave the field.
 */
export function turned(layout: Layout, degrees: number): Layout {
  const pivots = new Map<BoardPeg, Vector>();
  for (const row of rowsAmong(chosenPegs(layout).filter(({ bend }) => bend))) {
    const middle = scale(row.reduce<Vector>(add, ZERO), 1 / row.length);
    for (const peg of row) pivots.set(peg, middle);
  }
  return changed(layout, (peg) => {
    const pivot = pivots.get(peg);
    const at = pivot ? roundedPlace(add(pivot, turn(subtract(peg, pivot), direction(degrees)))) : peg;
    if (!isOnField(at)) throw new Refusal([msg('That would turn the row off the field.')]);
    return turnedTo({ ...peg, x: at.x, y: at.y }, (peg.angle ?? 0) + degrees);
  });
}

function rowsAmong(pegs: readonly BoardPeg[]): [BoardPeg, ...BoardPeg[]][] {
  const rows: [BoardPeg, ...BoardPeg[]][] = [];
  for (const peg of pegs.filter(({ bend, rope }) => bend ?? rope)) {
    const row = rows.find(([first]) => areInOneRow(first, peg));
    if (row) row.push(peg);
    else rows.push([peg]);
  }
  return rows;
}

function ringCentre(brick: BoardPeg): Vector {
  return add(brick, outOfFrame(pegShape(brick), { x: 0, y: brick.bend ?? 0 }));
}
