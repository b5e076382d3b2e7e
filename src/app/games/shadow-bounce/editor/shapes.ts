import { RADIANS_PER_DEGREE } from '../../../../rules/trigonometry';
import { add, between, distance, scale, subtract, type Vector } from '../../../../rules/vector';

/** The tools that lay pegs along a drag. */
export type ToolShape = 'peg' | 'line' | 'arc' | 'circle' | 'grid';

/** How a figure is laid. */
export interface Pattern {
  /** The least distance from each centre to the next. */
  readonly spacing: number;
  /** How many degrees an arc turns through. It hangs below a drag to the right, and above one to the left. */
  readonly sweep: number;
  /** Whether every other row of a grid is set in by half a space. */
  readonly isStaggered: boolean;
}

/** A place in a figure, and the way that the figure runs there, in degrees clockwise from the right. */
export interface Placement extends Vector {
  readonly heading: number;
}

/** A part of a circle, which goes anticlockwise from `start` for `sweep`, both in degrees. */
export interface Curve {
  readonly centre: Vector;
  readonly radius: number;
  readonly start: number;
  readonly sweep: number;
}

/** Keeps a length that is a whole number of spaces from losing one to rounding. */
const SLACK = 1e-6;

const SHAPES: Readonly<Record<ToolShape, (from: Vector, to: Vector, pattern: Pattern) => Placement[]>> = {
  peg: (_, to) => [{ ...to, heading: 0 }],
  line,
  arc,
  circle,
  grid,
};

/** The evenly spaced places of a figure dragged from one point to another, to whole pixels. */
export function placements(shape: ToolShape, from: Vector, to: Vector, pattern: Pattern): Placement[] {
  const exact = SHAPES[shape](from, to, pattern);
  return exact.map(({ x, y, heading }) => ({ x: Math.round(x), y: Math.round(y), heading }));
}

/** A line keeps its spacing exactly, so that bricks can be flush, and stops short of the drag's end if it must. */
function line(from: Vector, to: Vector, { spacing }: Pattern): Placement[] {
  const length = distance(from, to);
  const heading = headingOf(subtract(to, from));
  return series(Math.floor(length / spacing + SLACK) + 1, (index) => ({
    ...between(from, to, index && (index * spacing) / length),
    heading,
  }));
}

/** The curve from one point to another that turns through `sweep` degrees. */
export function curveOf(from: Vector, to: Vector, sweep: number): Curve {
  const chord = subtract(to, from);
  const half = (sweep * RADIANS_PER_DEGREE) / 2;
  const radius = distance(from, to) / 2 / Math.sin(half);
  const centre = add(between(from, to, 0.5), scale({ x: chord.y, y: -chord.x }, 0.5 / Math.tan(half)));
  return { centre, radius, start: headingOf(subtract(from, centre)), sweep };
}

function arc(from: Vector, to: Vector, pattern: Pattern): Placement[] {
  const { centre, radius, start, sweep } = curveOf(from, to, pattern.sweep);
  const steps = Math.floor(sweep / stepDegrees(radius, pattern) + SLACK);
  return series(steps + 1, (index) => onCircle(centre, radius, start - (index && (index * sweep) / steps)));
}

/** A circle has an even number of pegs, with one at the top, so that it is its own mirror image. */
function circle(centre: Vector, to: Vector, pattern: Pattern): Placement[] {
  const radius = distance(centre, to);
  const count = 2 * Math.floor(180 / stepDegrees(radius, pattern) + SLACK);
  return count === 0
    ? [{ ...centre, heading: 0 }]
    : series(count, (index) => onCircle(centre, radius, (360 * index) / count - 90));
}

function grid(from: Vector, to: Vector, pattern: Pattern): Placement[] {
  const inset = (Math.sign(to.x - from.x) * pattern.spacing) / 2;
  return line(from, { x: from.x, y: to.y }, pattern).flatMap(({ y }, row) => {
    const x = from.x + (pattern.isStaggered && row % 2 === 1 ? inset : 0);
    return line({ x, y }, { x: to.x, y }, pattern).map((placement) => ({ ...placement, heading: 0 }));
  });
}

/** The angle at a circle's centre between two pegs one space apart. */
function stepDegrees(radius: number, { spacing }: Pattern): number {
  return 2 * radius < spacing
    ? Number.POSITIVE_INFINITY
    : (2 * Math.asin(spacing / 2 / radius)) / RADIANS_PER_DEGREE;
}

/** The place on a circle so many degrees clockwise from its right. */
export function onCircle({ x, y }: Vector, radius: number, degrees: number): Placement {
  const radians = degrees * RADIANS_PER_DEGREE;
  return { x: x + radius * Math.cos(radians), y: y + radius * Math.sin(radians), heading: degrees + 90 };
}

function headingOf({ x, y }: Vector): number {
  return Math.atan2(y, x) / RADIANS_PER_DEGREE;
}

function series(count: number, make: (index: number) => Placement): Placement[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
