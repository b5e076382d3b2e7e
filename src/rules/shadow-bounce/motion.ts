import { halfSize, type Shape } from '../bodies';
import { FIELD, TICKS_PER_SECOND } from '../field';
import { direction, RADIANS_PER_DEGREE, sine } from '../trigonometry';
import { add, addScaled, distance, length, subtract, turn, type Vector } from '../vector';
import { type BoardPeg, type Course, pegShape } from './board';

/** Where a peg is, and its outline there. */
export interface Pose {
  readonly at: Vector;
  readonly outline: Shape;
}

const COURSE_SAMPLES = 48;

/** Whether a peg slides or orbits. */
export function isMoving({ slide, orbit }: BoardPeg): boolean {
  return (slide ?? orbit) !== undefined;
}

/** A peg at a tick, which need not be whole. It depends on nothing else, and an orbiting brick turns with its orbit. */
export function poseAt(peg: BoardPeg, tick: number): Pose {
  const { x, y, slide, orbit } = peg;
  if (!orbit)
    return {
      at: slide ? addScaled({ x, y }, slide, sine(degreesAt(slide, tick))) : { x, y },
      outline: pegShape(peg),
    };
  const degrees = degreesAt(orbit, tick);
  const at = add(orbit, turn(subtract(peg, orbit), direction(degrees)));
  return { at, outline: pegShape({ shape: peg.shape, angle: (peg.angle ?? 0) + degrees }) };
}

/** A peg's poses through one round of its course, or its only one. */
export function posesOf(peg: BoardPeg): Pose[] {
  const ticks = ((peg.slide ?? peg.orbit)?.seconds ?? 0) * TICKS_PER_SECOND;
  return Array.from({ length: ticks === 0 ? 1 : COURSE_SAMPLES }, (_, sample) =>
    poseAt(peg, (ticks * sample) / COURSE_SAMPLES),
  );
}

/** The most pixels that a peg goes in a tick. */
export function topSpeed(peg: BoardPeg): number {
  const { slide, orbit } = peg;
  const course = slide ?? orbit;
  if (!course) return 0;
  return (
    (orbit ? distance(peg, orbit) : length(course)) * Math.abs(degreesAt(course, 1)) * RADIANS_PER_DEGREE
  );
}

/** Whether some of a peg is ever outside the field. */
export function isPartlyOffField(peg: BoardPeg): boolean {
  return posesOf(peg).some(({ at: { x, y }, outline }) => {
    const half = halfSize(outline);
    return x < half.x || y < half.y || x > FIELD.width - half.x || y > FIELD.height - half.y;
  });
}

function degreesAt({ seconds }: Course, tick: number): number {
  return (360 * tick) / (seconds * TICKS_PER_SECOND);
}
