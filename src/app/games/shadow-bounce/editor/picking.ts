import { gapTo, segmentCrosses } from '../../../../rules/geometry';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { distance, type Vector } from '../../../../rules/vector';

/** The peg whose outline holds a point, or else the one whose outline is nearest, within `margin`. */
export function pegAt(pegs: readonly BoardPeg[], at: Vector, margin: number): number | undefined {
  const near = pegs.flatMap((peg, id) => {
    const gap = Math.max(0, gapTo({ id, at: peg, shape: pegShape(peg) }, at, 0));
    return gap <= margin ? [{ id, gap, range: distance(peg, at) }] : [];
  });
  return near.sort((a, b) => b.gap - a.gap || b.range - a.range).at(-1)?.id;
}

/** The peg whose anchor is nearest to a point, within `margin`. */
export function anchorAt(pegs: readonly BoardPeg[], at: Vector, margin: number): number | undefined {
  const near = pegs.flatMap(({ hang }, id) => (hang ? [{ id, range: distance(hang, at) }] : []));
  return near.sort((a, b) => a.range - b.range).find(({ range }) => range <= margin)?.id;
}

/** The pegs that have any part in the box between two corners. */
export function pegsInBox(pegs: readonly BoardPeg[], a: Vector, b: Vector): number[] {
  const sides = [a, b].flatMap((from) => [
    { from, to: { x: a.x, y: b.y } },
    { from, to: { x: b.x, y: a.y } },
  ]);
  return pegs.flatMap((peg, id) => {
    const holdsCentre = (peg.x - a.x) * (peg.x - b.x) <= 0 && (peg.y - a.y) * (peg.y - b.y) <= 0;
    const body = { at: peg, shape: pegShape(peg) };
    return holdsCentre || sides.some(({ from, to }) => segmentCrosses(body, from, to)) ? [id] : [];
  });
}
