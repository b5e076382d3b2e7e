import { anyOf, msg, type Translatable } from '../../i18n/translatable';
import { FIELD, isOnField } from '../../rules/field';
import type { BoardPeg } from '../../rules/shadow-bounce/board';
import { pegShape } from '../../rules/shadow-bounce/board';
import { isHanging, MOST_ROPES } from '../../rules/shadow-bounce/hanging-pegs';
import { kindValue, type PegKind, shapesOf } from '../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../rules/shadow-bounce/kinds/table';
import { courseOf, topSpeed } from '../../rules/shadow-bounce/motion';
import { ownHalfSize, radiusOf } from '../../rules/shapes';
import { distance } from '../../rules/vector';
import { typeName } from './type-names';

/** The limits of the time that a round of a course takes. */
export const COURSE_SECONDS = { min: 1, max: 120 } as const;

/** No peg may go more pixels than this in a tick, or it could pass a ball between one tick and the next. */
export const FASTEST_PEG = 8;

/** The limits of a round peg's radius, and of a brick's sides. */
export const SIZE_LIMITS = { radius: { min: 8, max: 48 }, side: { min: 8, max: 160 } } as const;

/** The largest radius of a bend, and the furthest that a course can reach. */
export const LARGEST_DISTANCE = 2 * FIELD.width;

/** Why a peg cannot have its extras, or undefined if it can. */
export function extrasFault(peg: BoardPeg, kinds = KINDS): Translatable | undefined {
  return (
    angleFault(peg) ??
    kindFault(peg, kinds) ??
    sizeFault(peg) ??
    bendFault(peg) ??
    targetFault(peg) ??
    motionFault(peg) ??
    courseFault(peg) ??
    cordFault(peg)
  );
}

/** The tightest bend of a brick: the ring keeps a hole, and the brick is at most half of it. */
export function tightestBend(brick: BoardPeg): number {
  const { x, y } = ownHalfSize(pegShape({ shape: brick.shape, size: brick.size }));
  const [along, across] = brick.shape === 'vertical' ? [y, x] : [x, y];
  return Math.ceil(Math.max(across + 1, (2 * along) / Math.PI));
}

function angleFault({ angle, shape }: BoardPeg): Translatable | undefined {
  if (angle === undefined) return undefined;
  if (shape === 'round') return msg('found an angle on a round peg; expected one only on a brick.');
  return Math.abs(angle) > 360
    ? msg('found the angle {angle}; expected degrees from -360 to 360.', { angle })
    : undefined;
}

function kindFault(peg: BoardPeg, kinds: readonly PegKind[]): Translatable | undefined {
  const [kind, another] = kinds.filter((each) => kindValue(peg, each) !== undefined);
  if (!kind) return undefined;
  const types = shapesOf(kind).map((shape) => typeName({ ...kind.type, shape }));
  if (!types.includes(typeName(peg)))
    return msg('found a {kind} of another type; expected {types}.', { kind: kind.name, types: anyOf(types) });
  if (another) return bothFault(kind.name, another.name);
  return kind.pairs ? numberFault(kind.name, Number(kindValue(peg, kind)), kind.pairs) : undefined;
}

function sizeFault({ size, shape }: BoardPeg): Translatable | undefined {
  if (size === undefined) return undefined;
  const numbers = typeof size === 'number' ? [size] : [size.x, size.y];
  const isRound = shape === 'round';
  const { min, max } = SIZE_LIMITS[isRound ? 'radius' : 'side'];
  if (numbers.length === (isRound ? 1 : 2) && numbers.every((each) => each >= min && each <= max))
    return undefined;
  const values = { size: numbers.join(' '), min, max };
  return isRound
    ? msg("found the size {size}; expected a round peg's radius from {min} to {max}.", values)
    : msg("found the size {size}; expected a brick's width and height, each from {min} to {max}.", values);
}

function bendFault(peg: BoardPeg): Translatable | undefined {
  const { bend, shape } = peg;
  if (bend === undefined) return undefined;
  if (shape === 'round') return msg('found a bend on a round peg; expected one only on a brick.');
  const tightest = tightestBend(peg);
  if (Math.abs(bend) >= tightest && Math.abs(bend) <= LARGEST_DISTANCE) return undefined;
  return msg(
    'found the bend {bend}; expected a radius from {min} to {max} for a brick of this size, or the negative to bend the other way.',
    { bend, min: tightest, max: LARGEST_DISTANCE },
  );
}

function targetFault({ target, colour }: BoardPeg): Translatable | undefined {
  return target && colour !== 'blue'
    ? msg('found a target on a grey peg; expected one only on a blue peg.')
    : undefined;
}

function motionFault(peg: BoardPeg): Translatable | undefined {
  const [first, second] = (['slide', 'orbit', 'hang', 'rope'] as const).filter(
    (way) => peg[way] !== undefined,
  );
  return second && first && bothFault(first, second);
}

function bothFault(first: string, second: string): Translatable {
  return msg('found both {first} and {second}; expected one of them.', { first, second });
}

function courseFault(peg: BoardPeg): Translatable | undefined {
  const course = courseOf(peg);
  if (!course) return undefined;
  const { min, max } = COURSE_SECONDS;
  if (!(Math.abs(course.seconds) >= min && Math.abs(course.seconds) <= max))
    return msg(
      'found {seconds} seconds for a round; expected from {min} to {max}, or the negative to go the other way.',
      { seconds: course.seconds, min, max },
    );
  if (Math.max(Math.abs(course.x), Math.abs(course.y)) > LARGEST_DISTANCE)
    return msg('found a course far off the field; expected numbers of at most {max}.', {
      max: LARGEST_DISTANCE,
    });
  if (topSpeed(peg) <= FASTEST_PEG) return undefined;
  return msg('found a peg that moves over {max} pixels a tick; expected more seconds, or a shorter course.', {
    max: FASTEST_PEG,
  });
}

function cordFault(peg: BoardPeg): Translatable | undefined {
  const { hang, rope } = peg;
  if (isHanging(peg) && peg.shape !== 'round')
    return msg('found {extra} on a brick; expected it only on a round peg.', {
      extra: hang ? 'hang' : 'rope',
    });
  if (!hang) return rope === undefined ? undefined : numberFault('rope', rope, MOST_ROPES);
  const spot = `(${hang.x}, ${hang.y})`;
  if (!isOnField(hang))
    return msg(
      'found a peg that hangs from {spot}; expected a point on the field, which is {width} by {height}.',
      { spot, width: FIELD.width, height: FIELD.height },
    );
  return distance(peg, hang) < radiusOf(pegShape(peg))
    ? msg('found a peg that hangs from {spot}; expected a point outside the peg.', { spot })
    : undefined;
}

function numberFault(name: string, number: number, most: number): Translatable | undefined {
  if (Number.isInteger(number) && number >= 1 && number <= most) return undefined;
  return msg('found the {extra} {number}; expected a whole number from 1 to {most}.', {
    extra: name,
    number,
    most,
  });
}
