import { clamp } from '../../../vector';
import type { BoardPeg } from '../../board';
import { along, type Curve, radiusOfCurve, split } from './curves';
import type { Stroke } from './strokes';

/** The limits of a board file. */
const SIZES = { least: 8, most: 48 };
const WIDEST_BEND = 2048;
/** A brick that turned further than this would not be a slide. */
const MOST_BRICK_SWEEP = 62;
const LEAST_BEAD_GAP = 8;

/** How many pegs a stroke has when they are about `spacing` apart. */
export function pegCount({ pen, curve, size, endSize, count }: Stroke, spacing: number): number {
  if (count) return count;
  const steps = Math.max(1, Math.round(curve.length / spacing));
  if (pen === 'bricks') return Math.max(steps, Math.ceil(Math.abs(curve.sweep) / MOST_BRICK_SWEEP));
  const gaps = Math.min(steps, Math.floor(curve.length / (2 * Math.max(size, endSize) + LEAST_BEAD_GAP)));
  return isClosed(curve) ? gaps : gaps + 1;
}

/** The blue pegs of a stroke. If it is a rope, it has this number. */
export function pegsOf(stroke: Stroke, spacing: number, rope: number): BoardPeg[] {
  const { pen, curve, size, endSize } = stroke;
  const count = pegCount(stroke, spacing);
  if (pen === 'bricks') return split(curve, count).map((piece) => brickOn(piece, size));
  if (pen === 'pendant') {
    const { x, y } = roundPegOn(curve, 0, size);
    return [{ ...roundPegOn(curve, 1, size), hang: { x, y } }];
  }
  const gaps = isClosed(curve) ? count : count - 1;
  return Array.from({ length: count }, (_, index) => {
    const share = gaps > 0 ? index / gaps : 0.5;
    const peg = roundPegOn(curve, share, size + (endSize - size) * share);
    return pen === 'rope' ? { ...peg, rope } : peg;
  });
}

function isClosed({ sweep }: Curve): boolean {
  return Math.abs(sweep) === 360;
}

function roundPegOn(curve: Curve, share: number, size: number): BoardPeg {
  const { x, y } = along(curve, share);
  return { colour: 'blue', shape: 'round', x: rounded(x), y: rounded(y), size: pegSize(size) };
}

function brickOn(piece: Curve, thickness: number): BoardPeg {
  const bend = radiusOfCurve(piece);
  return {
    colour: 'blue',
    shape: 'horizontal',
    x: rounded(piece.x),
    y: rounded(piece.y),
    angle: rounded(piece.angle % 360),
    size: { x: rounded(piece.length), y: pegSize(thickness) },
    ...(Math.abs(bend) <= WIDEST_BEND && { bend: rounded(bend) }),
  };
}

function pegSize(size: number): number {
  return clamp(Math.round(rounded(size)), SIZES.least, SIZES.most);
}

/** Three decimals leave no seam in a row of bricks. Adding 0 turns -0, which JSON loses, into 0. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
