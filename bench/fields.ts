import type { Edges } from '../src/rules/bodies';
import { FIELD } from '../src/rules/field';
import type { Board, BoardPeg } from '../src/rules/shadow-bounce/board';

/** A board, and the field that it stands on. */
export interface BenchField {
  readonly board: Board;
  readonly edges: Edges;
}

/** The small field's pegs, as in a dense real board. */
const PEGS = 165;

const ROPE = { pegs: 12, halfWidth: 190, lowest: 104, sag: 50 };
const LANTERN_SPACING = 20;
const TOP_ROW = 140;
const SPACING = { x: FIELD.width / 15, y: 56 };

/** A staggered lattice at one density, on a field of `area` times the usual area and the same proportions. */
export function latticeField(area: number): BenchField {
  const columns = Math.round((FIELD.width * Math.sqrt(area)) / SPACING.x);
  const pegs = Array.from({ length: PEGS * area }, (_, index): BoardPeg => {
    const row = Math.floor(index / columns);
    const x = SPACING.x * ((index % columns) + (row % 2 === 0 ? 0.25 : 0.75));
    return { colour: index % 40 === 39 ? 'grey' : 'blue', shape: 'round', x, y: TOP_ROW + row * SPACING.y };
  });
  const edges = { left: 0, right: FIELD.width * Math.sqrt(area), floor: FIELD.height * Math.sqrt(area) };
  return { board: { name: 'Lattice', pegs }, edges };
}

/** The small field with seven lanterns, and a rope of twelve across the top that every shot sets swinging. */
export function litField(): BenchField {
  const { board, edges } = latticeField(1);
  const rope = Array.from({ length: ROPE.pegs }, (_, index): BoardPeg => {
    const across = (2 * index) / (ROPE.pegs - 1) - 1;
    const place = { x: FIELD.width / 2 + ROPE.halfWidth * across, y: ROPE.lowest - ROPE.sag * across ** 2 };
    return { colour: 'blue', shape: 'round', ...place, rope: 1 };
  });
  const lattice = board.pegs
    .slice(0, -ROPE.pegs)
    .map((peg, id) =>
      id % LANTERN_SPACING === LANTERN_SPACING - 1 ? { ...peg, colour: 'grey' as const, lantern: true } : peg,
    );
  return { board: { name: 'Lit lattice', pegs: [...rope, ...lattice] }, edges };
}
