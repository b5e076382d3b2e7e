import { FIELD } from '../../../field';
import { radiusOf } from '../../../shapes';
import { type BoardPeg, pegShape } from '../../board';
import { type Disc, isClearOf } from './room';

/** A round peg and its mirror image, if it has one. They turn grey together. */
export type Group = readonly BoardPeg[];

/** The largest ball, of radius 18, passes through this with room to spare. */
const GREY_GAP = 44;

/** Whether a ball can pass between any two of these pegs, and between each and the walls. */
export function leaveGaps(greys: readonly BoardPeg[]): boolean {
  const discs = greys.map(discOf);
  return discs.every(
    (disc, index) =>
      Math.min(disc.x, FIELD.width - disc.x) - disc.size >= GREY_GAP &&
      isClearOf(discs.slice(0, index), disc, GREY_GAP),
  );
}

/** Pegs in groups that mirror each other in the upright line at `axis`. */
export function mirrorGroups(pegs: readonly BoardPeg[], axis: number): Group[] {
  const groups: BoardPeg[][] = [];
  for (const peg of pegs) {
    const group = groups.find(
      ([twin]) => twin && Math.abs(twin.x + peg.x - 2 * axis) + Math.abs(twin.y - peg.y) < 1,
    );
    if (group) group.push(peg);
    else groups.push([peg]);
  }
  return groups;
}

/** A brick's corners are a little further out than half its length. */
function discOf(peg: BoardPeg): Disc {
  return { x: peg.x, y: peg.y, size: radiusOf(pegShape(peg)) + (peg.shape === 'round' ? 0 : 1) };
}
