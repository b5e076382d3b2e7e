import { FIELD, TICKS_PER_SECOND } from '../field';
import { axisOf, halfSize, type Shape } from '../shapes';
import { direction, RADIANS_PER_DEGREE } from '../trigonometry';
import { add, distance, length, scale, turn, type Vector } from '../vector';
import { type BoardPeg, type Course, type Extras, pegShape } from './board';

/** Where a peg is, its outline there, and its velocity if it moves. */
export interface Pose {
  readonly at: Vector;
  readonly outline: Shape;
  readonly velocity?: Vector;
}

const COURSE_SAMPLES = 48;
const RIGHT: Vector = { x: 1, y: 0 };

/** A peg's slide or orbit, if it has either. */
export function courseOf({ slide, orbit }: Extras): Course | undefined {
  return slide ?? orbit;
}

/** Whether a peg slides or orbits. */
export function isMoving(peg: BoardPeg): boolean {
  return courseOf(peg) !== undefined;
}

/** A peg at a tick, which need not be whole. It depends on nothing else, and an orbiting brick turns with its orbit. */
export function poseAt(peg: BoardPeg, tick: number): Pose {
  const course = courseOf(peg);
  return poseIn(peg, pegShape(peg), course ? phaseOf(course, tick) : RIGHT);
}

/** How far round its course a peg is at a tick, as a unit vector. Pegs whose rounds take the same time share it. */
export function phaseOf(course: Course, tick: number): Vector {
  return direction(degreesAt(course, tick));
}

/** A peg at a phase, given its outline at rest. */
export function poseIn({ x, y, slide, orbit }: BoardPeg, rest: Shape, phase: Vector): Pose {
  if (slide) {
    const velocity = scale(slide, phase.x * radiansPerTick(slide));
    return { at: { x: x + slide.x * phase.y, y: y + slide.y * phase.y }, outline: rest, velocity };
  }
  if (!orbit) return { at: { x, y }, outline: rest };
  const arm = turn({ x: x - orbit.x, y: y - orbit.y }, phase);
  const rate = radiansPerTick(orbit);
  return {
    at: add(orbit, arm),
    outline: rest.kind === 'circle' ? rest : { ...rest, axis: turn(axisOf(rest), phase) },
    velocity: { x: -arm.y * rate, y: arm.x * rate },
  };
}

/** A peg's poses through one round of its course, or its only one. */
function posesOf(peg: BoardPeg): Pose[] {
  const ticks = (courseOf(peg)?.seconds ?? 0) * TICKS_PER_SECOND;
  return Array.from({ length: ticks === 0 ? 1 : COURSE_SAMPLES }, (_, sample) =>
    poseAt(peg, (ticks * sample) / COURSE_SAMPLES),
  );
}

/** The most pixels that a peg goes in a tick. */
export function topSpeed(peg: BoardPeg): number {
  const course = courseOf(peg);
  if (!course) return 0;
  return (peg.orbit ? distance(peg, peg.orbit) : length(course)) * Math.abs(radiansPerTick(course));
}

/** Whether some of a peg is ever outside the field. */
export function isPartlyOffField(peg: BoardPeg): boolean {
  return posesOf(peg).some(({ at: { x, y }, outline }) => {
    const half = halfSize(outline);
    return x < half.x || y < half.y || x > FIELD.width - half.x || y > FIELD.height - half.y;
  });
}

function radiansPerTick(course: Course): number {
  return degreesAt(course, 1) * RADIANS_PER_DEGREE;
}

function degreesAt({ seconds }: Course, tick: number): number {
  return (360 * tick) / (seconds * TICKS_PER_SECOND);
}
