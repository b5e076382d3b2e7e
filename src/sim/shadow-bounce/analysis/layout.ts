import { gapTo, wayOut } from '../../../rules/geometry';
import { type BoardPeg, pegShape } from '../../../rules/shadow-bounce/board';
import {
  cornersOf,
  intoFrame,
  outOfFrame,
  ownHalfSize,
  pointOnArc,
  radiusOf,
  type Shape,
} from '../../../rules/shapes';
import { add, dot, subtract, type Vector, ZERO } from '../../../rules/vector';

/** Flush pegs touch, and whole-pixel rounding makes some overlap by a hair. */
const OVERLAP_ALLOWANCE = 1.5;

const SIDES: readonly Vector[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
/** A turned brick reaches this many times half its longer side, at most. */
const CORNER_REACH = 1.5;

/** The distance between two pegs' outlines. It is negative if they overlap. */
function gapBetween(a: BoardPeg, b: BoardPeg): number {
  const first = pegShape(a);
  const second = pegShape(b);
  if (first.kind === 'circle') return gapTo({ id: 0, at: b, shape: second }, a, first.radius);
  if (second.kind === 'circle') return gapBetween(b, a);
  if (first.kind === 'arc' || second.kind === 'arc')
    return Math.min(gapFromPoints(a, b), gapFromPoints(b, a));
  // Two boxes are as far apart as the best of their four sides makes them.
  const gaps = [first, second].flatMap((shape) =>
    SIDES.map((side) => {
      const normal = outOfFrame(shape, side);
      return Math.abs(dot(subtract(a, b), normal)) - extent(first, normal) - extent(second, normal);
    }),
  );
  return Math.max(...gaps);
}

/** The sets of `among` that are joined by gaps narrower than `gap`, each in file order. */
export function clusters(pegs: readonly BoardPeg[], among: readonly number[], gap: number): number[][] {
  const left = new Set(among);
  const found: number[][] = [];
  const reaches = pegs.map((peg) => CORNER_REACH * radiusOf(pegShape(peg)));
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const member of cluster) {
      for (const other of left) {
        const a = pegs[member];
        const b = pegs[other];
        const span = gap + (reaches[member] ?? 0) + (reaches[other] ?? 0);
        if (a && b && Math.abs(a.x - b.x) < span && gapBetween(a, b) < gap && left.delete(other))
          cluster.push(other);
      }
    }
    found.push(cluster.sort((a, b) => a - b));
  }
  return found;
}

/** The groups of pegs that overlap each other as a board begins. */
export function overlaps(pegs: readonly BoardPeg[]): number[][] {
  return clusters(pegs, [...pegs.keys()], -OVERLAP_ALLOWANCE).filter(({ length }) => length > 1);
}

function extent(shape: Shape, along: Vector): number {
  const { x, y } = intoFrame(shape, along);
  return dot(ownHalfSize(shape), { x: Math.abs(x), y: Math.abs(y) });
}

/** The least distance to `other` from the corners of a brick, its centre and the middles of a bent one's ends. */
function gapFromPoints(brick: BoardPeg, other: BoardPeg): number {
  const shape = pegShape(brick);
  const ends = shape.kind === 'arc' ? [-1, 1].map((side) => pointOnArc(shape, (side * shape.width) / 2)) : [];
  const body = { id: 0, at: other, shape: pegShape(other) };
  return Math.min(
    ...[ZERO, ...ends, ...cornersOf(shape)].map((point) => -wayOut(body, add(brick, point), 0).depth),
  );
}
