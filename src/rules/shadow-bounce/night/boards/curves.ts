import { direction, RADIANS_PER_DEGREE, sine } from '../../../trigonometry';
import { add, addScaled, between, distance, subtract, turn, type Vector } from '../../../vector';

/** A point and a heading, in degrees clockwise from the right. */
export interface Pose extends Vector {
  readonly angle: number;
}

/** A straight line or a piece of a circle, given by the pose at its middle. */
export interface Curve extends Pose {
  readonly length: number;
  /** Degrees by which it turns clockwise from end to end. Drawn from left to right, a dome is positive. */
  readonly sweep: number;
}

/** Each step triples the correct digits of a heading. */
const HEADING_STEPS = 5;

/** The curve from one point to another. */
export function line(fromX: number, fromY: number, toX: number, toY: number, sweep = 0): Curve {
  const from = { x: fromX, y: fromY };
  const to = { x: toX, y: toY };
  const angle = headingOf(subtract(to, from), distance(from, to));
  if (sweep === 0) return { ...between(from, to, 0.5), angle, length: distance(from, to), sweep };
  const radius = distance(from, to) / (2 * sine(sweep / 2));
  const middle = addScaled(
    between(from, to, 0.5),
    direction(angle - 90),
    radius * (1 - sine(90 - sweep / 2)),
  );
  return { ...middle, angle, length: radius * sweep * RADIANS_PER_DEGREE, sweep };
}

/** A piece of the circle round a point, whose middle is `bearing` degrees clockwise from the top. */
export function circle(radius: number, sweep = 360, bearing = 0, x = 0, y = 0): Curve {
  const middle = addScaled({ x, y }, direction(bearing - 90), radius);
  return { ...middle, angle: bearing, length: radius * sweep * RADIANS_PER_DEGREE, sweep };
}

/** The pose at a share of the way along a curve, from 0 to 1. */
export function along(curve: Curve, share: number): Pose {
  const turned = curve.sweep * (share - 0.5);
  const chord = turned === 0 ? curve.length * (share - 0.5) : 2 * radiusOfCurve(curve) * sine(turned / 2);
  const { x, y } = addScaled(curve, direction(curve.angle + turned / 2), chord);
  return { x, y, angle: curve.angle + turned };
}

/** The curve that runs beside another, so far to its left. */
export function beside(curve: Curve, offset: number): Curve {
  return {
    ...curve,
    ...addScaled(curve, direction(curve.angle - 90), offset),
    length: curve.length + offset * curve.sweep * RADIANS_PER_DEGREE,
  };
}

/** A curve cut into equal pieces. */
export function split(curve: Curve, count: number): Curve[] {
  return Array.from({ length: count }, (_, index) => {
    const { x, y, angle } = along(curve, (index + 0.5) / count);
    return { x, y, angle, length: curve.length / count, sweep: curve.sweep / count };
  });
}

/** The radius of a curve that is not straight. It is negative if the curve turns anticlockwise. */
export function radiusOfCurve({ length, sweep }: Curve): number {
  return length / (sweep * RADIANS_PER_DEGREE);
}

/** A curve scaled and turned about the origin, and then moved. */
export function moveCurve(curve: Curve, to: Pose, scale: number): Curve {
  const { x, y } = add(to, turn({ x: curve.x * scale, y: curve.y * scale }, direction(to.angle)));
  return { x, y, angle: curve.angle + to.angle, length: curve.length * scale, sweep: curve.sweep };
}

/** A curve's mirror image in the upright line at `axis`. */
export function flipCurve({ x, y, angle, length, sweep }: Curve, axis: number): Curve {
  return { x: 2 * axis - x, y, angle: 180 - angle, length, sweep: -sweep };
}

/** Unlike `Math.atan2`, this has the same last digit in every engine. */
function headingOf({ x, y }: Vector, length: number): number {
  let degrees = x < 0 ? 180 : 0;
  for (let step = 0; step < HEADING_STEPS && length > 0; step++) {
    const guess = direction(degrees);
    degrees += (guess.x * y - guess.y * x) / length / RADIANS_PER_DEGREE;
  }
  return degrees;
}
