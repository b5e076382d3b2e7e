import { beside, type Curve, line, split } from './curves';
import { bead, beads, bricks, type Drawing, moved, paired } from './strokes';

/** A named pattern that follows any gentle curve, and keeps within about 28 of it. */
export interface Border {
  readonly name: string;
  draw(curve: Curve): Drawing;
}

const ROPE_PEGS = 7;

/** The patterns for any curve. */
export const BORDERS: readonly Border[] = [
  { name: 'Pearls', draw: (curve) => [beads(curve, 15)] },
  { name: 'Ribbons', draw: (curve) => [bricks(curve, 20)] },
  { name: 'Rails', draw: (curve) => [bricks(beside(curve, -18), 16), beads(beside(curve, 18), 11)] },
  { name: 'Scallops', draw: repeating(104, [bricks(line(-44, -4, 44, -4, -110), 14, 2), bead(0, -16, 11)]) },
  {
    name: 'Waves',
    draw: repeating(124, [bricks(line(-59, 0, 0, 0, 100), 15, 1), bricks(line(0, 0, 59, 0, -100), 15, 1)]),
  },
  { name: 'Lace', draw: repeating(88, [bead(0, -16, 15), ...paired(bead(24, 16, 10))]) },
  {
    name: 'Chevrons',
    draw: repeating(100, [...paired(bricks(line(7, -16, 42, 16), 14, 1)), bead(0, 18, 10)]),
  },
  { name: 'Links', draw: repeating(112, [bead(0, 0, 15), ...paired(bricks(line(24, 0, 52, 0), 15, 1))]) },
  { name: 'Rays', draw: repeating(52, [bricks(line(0, -24, 0, 24), 15, 1)]) },
];

/** The pattern for a curve that sags as a rope would. */
export const GARLAND: Border = {
  name: 'Garlands',
  draw: (curve) => [{ ...beads(curve, 14, 14, ROPE_PEGS), pen: 'rope' }],
};

/** Draws a tile of this width as often as it fits along a curve. */
function repeating(width: number, tile: Drawing): Border['draw'] {
  return (curve) => split(curve, Math.floor(curve.length / width)).flatMap((place) => moved(tile, place));
}
