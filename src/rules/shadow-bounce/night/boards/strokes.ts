import { type Curve, flipCurve, line, moveCurve, type Pose } from './curves';

/** A row of pegs along a curve. How many there are is settled later, by the board's spacing. */
export interface Stroke {
  /** A socket is a round peg that may become a lantern or a prism. A pendant hangs from the curve's start. */
  readonly pen: 'bricks' | 'beads' | 'socket' | 'rope' | 'pendant';
  readonly curve: Curve;
  /** A brick's thickness or a round peg's radius, at the start and at the end. */
  readonly size: number;
  readonly endSize: number;
  /** The number of pegs, if it does not depend on the spacing. */
  readonly count: number | undefined;
}

/** A picture, with y downwards. */
export type Drawing = readonly Stroke[];

/** A named picture, drawn round the origin. */
export interface Motif {
  readonly name: string;
  readonly drawing: Drawing;
}

/** Bricks that follow a curve with no seam. */
export function bricks(curve: Curve, thickness = 18, count?: number): Stroke {
  return { pen: 'bricks', curve, size: thickness, endSize: thickness, count };
}

/** Round pegs from one end of a curve to the other. */
export function beads(curve: Curve, size = 13, endSize = size, count?: number): Stroke {
  return { pen: 'beads', curve, size, endSize, count };
}

/** One round peg. */
export function bead(x: number, y: number, size = 13): Stroke {
  return beads({ x, y, angle: 0, length: 0, sweep: 0 }, size, size, 1);
}

/** A level row of round pegs, centred on the axis. */
export function row(y: number, count: number, gap = 46, size = 13): Stroke {
  return beads({ x: 0, y, angle: 0, length: (count - 1) * gap, sweep: 0 }, size, size, count);
}

/** A place for a lantern or a prism. Left unlit, it is a large blue peg. */
export function socket(x: number, y: number, size = 18): Stroke {
  return { ...bead(x, y, size), pen: 'socket' };
}

/** A round peg that hangs straight down from a hook. */
export function pendant(x: number, hookY: number, y: number, size = 14): Stroke {
  return { ...beads(line(x, hookY, x, y), size, size, 1), pen: 'pendant' };
}

/** Strokes scaled and turned about the origin, and then moved. */
export function moved(strokes: Drawing, to: Pose, scale = 1): Stroke[] {
  return strokes.map(({ pen, curve, size, endSize, count }) => ({
    pen,
    curve: moveCurve(curve, to, scale),
    size: size * scale,
    endSize: endSize * scale,
    count,
  }));
}

/** The mirror image of strokes, in the upright line at `axis`. */
export function flipped(strokes: Drawing, axis = 0): Stroke[] {
  return strokes.map((stroke) => ({ ...stroke, curve: flipCurve(stroke.curve, axis) }));
}

/** Strokes and their mirror image. */
export function paired(...strokes: Drawing): Stroke[] {
  return [...strokes, ...flipped(strokes)];
}

/** A copy of strokes at each of some bearings round the origin. */
export function fanned(bearings: readonly number[], ...strokes: Drawing): Stroke[] {
  return bearings.flatMap((angle) => moved(strokes, { x: 0, y: 0, angle }));
}

/** So many bearings, evenly round the circle. A `phase` of 0.5 puts them between those of 0. */
export function around(count: number, phase = 0): number[] {
  return Array.from({ length: count }, (_, index) => (360 * (index + phase)) / count);
}
