import { along, beside, type Curve, line, split } from './curves';
import { bead, beads, bricks, type Drawing, moved, paired } from './strokes';

/** A named pattern that follows any gentle curve, and keeps within about 28 of it. */
export interface Border {
  readonly name: string;
  draw(curve: Curve): Drawing;
}

const ROPE_PEGS = 7;
const WAVELENGTH = 190;
const WAVE_SWEEP = 84;
const CHEVRON = { width: 124, offset: 20, cornerGap: 16 };
const LACE = { step: 62, offset: 17 };

/** A row of round pegs. */
export const PEARLS: Border = { name: 'Pearls', draw: (curve) => [beads(curve, 15)] };

/** A row of bricks, along which a ball can slide. */
export const RIBBONS: Border = { name: 'Ribbons', draw: (curve) => [bricks(curve, 20)] };

/** The patterns that still read as one on a short curve. */
export const PLAIN_BORDERS: readonly Border[] = [
  PEARLS,
  RIBBONS,
  { name: 'Rails', draw: (curve) => [bricks(beside(curve, -18), 16), beads(beside(curve, 18), 12)] },
  { name: 'Ladders', draw: repeating(48, [bricks(line(0, -24, 0, 24), 16, 1)]) },
];

/** The patterns for a long curve. */
export const BORDERS: readonly Border[] = [
  ...PLAIN_BORDERS,
  { name: 'Scallops', draw: repeating(100, [bricks(line(-44, -4, 44, -4, -110), 15, 2), bead(0, -16, 12)]) },
  { name: 'Waves', draw: waves },
  { name: 'Lace', draw: lace },
  { name: 'Chevrons', draw: chevrons },
  { name: 'Links', draw: repeating(104, [bead(0, 0, 17), ...paired(bricks(line(24, 0, 50, 0), 16, 1))]) },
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

/** An odd number of crests and troughs, so that both ends are alike. */
function waves(curve: Curve): Drawing {
  const count = 2 * Math.floor(curve.length / WAVELENGTH) + 1;
  return split(curve, count).map((piece, index) => {
    const [from, to] = [along(piece, 0), along(piece, 1)];
    return bricks(line(from.x, from.y, to.x, to.y, index % 2 ? -WAVE_SWEEP : WAVE_SWEEP), 16);
  });
}

/** Two rows of round pegs, each in the other's gaps. */
function lace(curve: Curve): Drawing {
  const count = Math.floor(curve.length / LACE.step);
  const shortened = (count - 1) / count;
  const inner = { ...curve, length: curve.length * shortened, sweep: curve.sweep * shortened };
  return [
    beads(beside(curve, -LACE.offset), 13, 13, count + 1),
    beads(beside(inner, LACE.offset), 13, 13, count),
  ];
}

/** A zigzag of straight bricks, which stop short of its corners. */
function chevrons(curve: Curve): Drawing {
  const { width, offset, cornerGap } = CHEVRON;
  return split(curve, 2 * Math.floor(curve.length / width)).map((piece, index) => {
    const side = index % 2 ? offset : -offset;
    const [from, to] = [along(beside(piece, side), 0), along(beside(piece, -side), 1)];
    const slope = line(from.x, from.y, to.x, to.y);
    return bricks({ ...slope, length: slope.length - cornerGap }, 16);
  });
}
