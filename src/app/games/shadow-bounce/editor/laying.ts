import { extrasFault, LARGEST_DISTANCE, SIZE_LIMITS } from '../../../../formats/shadow-bounce/peg-faults';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { halfSize, intoFrame, ownHalfSize } from '../../../../rules/shapes';
import { RADIANS_PER_DEGREE } from '../../../../rules/trigonometry';
import { clamp, directionTo, distance, type Vector, ZERO } from '../../../../rules/vector';
import { carried } from './edits';
import { turnedTo } from './extras';
import { hangingCurve } from './hanging-curve';
import { rounded, roundedPlace } from './rounding';
import { type Curve, curveOf, onCircle, placements, type ToolShape } from './shapes';
import { brushOf, canBend, type ToolSetting } from './tool-setting';

/** A rope of this many bobs is as good as a smooth one for measuring. */
const MEASURING_BOBS = 15;

/** The pegs that a tool lays along a drag. */
export function pegsLaid(
  tool: ToolShape | 'rope',
  from: Vector,
  to: Vector,
  setting: ToolSetting,
): BoardPeg[] {
  const brush = brushOf(setting);
  const spacing = Math.max(setting.spacing, flushSpacing(brush, tool, from, to, setting.isTurning));
  if (tool === 'rope') return rope(brush, from, to, spacing, setting.sag);
  if (canBend(setting) && setting.isBending) {
    const row = bentRow(brush, tool === 'arc' ? gentleArc(from, to, setting.sweep) : ring(from, to));
    return row.length > 0 && !row.some((peg) => extrasFault(peg)) ? row : [carried(brush, from)];
  }
  return placements(tool, from, to, { ...setting, spacing }).map((at) =>
    turnedTo(carried(brush, at), (brush.angle ?? 0) + (setting.isTurning ? Math.round(at.heading) : 0)),
  );
}

/** The least spacing at which a tool's pegs do not overlap. */
function flushSpacing(brush: BoardPeg, tool: string, from: Vector, to: Vector, isTurning: boolean): number {
  const shape = pegShape(brush);
  const { x, y } = halfSize(shape);
  if (shape.kind === 'circle' || tool === 'grid') return 2 * Math.max(x, y);
  if (isTurning) return 2 * x;
  if (tool !== 'line') return 2 * Math.max(x, y);
  const along = intoFrame(shape, directionTo(from, to) ?? { x: 1, y: 0 });
  const half = ownHalfSize(shape);
  return 2 * Math.min(half.x / Math.abs(along.x), half.y / Math.abs(along.y));
}

function rope(brush: BoardPeg, from: Vector, to: Vector, spacing: number, sag: number): BoardPeg[] {
  if (distance(from, to) < spacing) return [carried(brush, from)];
  const curveWith = (bobs: number): Vector[] => hangingCurve(from, to, Array(bobs).fill(1), sag);
  const linkOf = ([first = ZERO, second = ZERO]: readonly Vector[]): number => distance(first, second);
  const length = (MEASURING_BOBS + 1) * linkOf(curveWith(MEASURING_BOBS));
  const curve = curveWith(Math.max(1, Math.floor(rounded(length / spacing))) - 1);
  return curve.map((at) => ({ ...carried(brush, roundedPlace(at)), rope: 1 }));
}

/** The arc of a drag, swept further if its radius would be more than a brick can be bent to. */
function gentleArc(from: Vector, to: Vector, sweep: number): Curve {
  const least = (2 * Math.asin(distance(from, to) / 2 / LARGEST_DISTANCE)) / RADIANS_PER_DEGREE;
  return curveOf(from, to, Math.max(sweep, least));
}

function ring(centre: Vector, to: Vector): Curve {
  return { centre, radius: distance(centre, to), start: -90, sweep: 360 };
}

/** Bricks that fill a curve from end to end, each as near to the brush's length as that allows. */
function bentRow(brush: BoardPeg, { centre, radius, start, sweep }: Curve): BoardPeg[] {
  const isUpright = brush.shape === 'vertical';
  const half = ownHalfSize(pegShape({ shape: brush.shape, size: brush.size }));
  const [wanted, thickness] = isUpright ? [2 * half.y, 2 * half.x] : [2 * half.x, 2 * half.y];
  const length = radius * sweep * RADIANS_PER_DEGREE;
  const { min, max } = SIZE_LIMITS.side;
  const count = clamp(Math.round(length / wanted), Math.ceil(length / max), Math.floor(length / min));
  const each = rounded(length / count);
  const size = isUpright ? { x: thickness, y: each } : { x: each, y: thickness };
  return Array.from({ length: count }, (_, index) => {
    const at = onCircle(centre, radius, start - ((index + 0.5) * sweep) / count);
    const brick = { ...brush, ...roundedPlace(at), size, bend: rounded(radius) };
    return turnedTo(brick, at.heading + (isUpright ? 90 : 0));
  });
}
