import { FIELD } from '../../rules/field';
import type { BoardPeg, Extras } from '../../rules/shadow-bounce/board';
import { courseOf, topSpeed } from '../../rules/shadow-bounce/motion';

/** How each extra is written, with its numbers as examples. */
export const EXTRA_FORMS = {
  angle: 'angle=30',
  slide: 'slide=120 0 4',
  orbit: 'orbit=512 400 8',
  bumper: 'bumper',
  portal: 'portal=1',
} as const satisfies Record<keyof Extras, string>;

/** No peg may go more pixels than this in a tick, or it could pass a ball between one tick and the next. */
export const FASTEST_PEG = 8;

/** The limits of a course's time, and of a portal's number. */
export const LIMITS = { seconds: { min: 1, max: 120 }, portal: { min: 1, max: 9 } } as const;

/** The extra that a cell names, if it starts with the name of one. */
export function extraNamed(cell: string): keyof Extras | undefined {
  return /^(angle|slide|orbit|bumper|portal)(?![a-z])/.exec(cell.toLowerCase())?.[1] as
    | keyof Extras
    | undefined;
}

/** Reads a cell that names an extra. Gives null if it does not have the right numbers. */
export function readExtra(name: keyof Extras, cell: string): Extras | null {
  const words =
    cell
      .slice(name.length)
      .replace(/^\s*[=:]?/, '')
      .match(/\S+/g) ?? [];
  const numbers = words.map((word) =>
    /[\d]/.test(word) && !/[xob]/i.test(word) ? Number(word.replace(',', '.').replace('−', '-')) : Number.NaN,
  );
  const [x = 0, y = 0, seconds = 0] = numbers.map((number) => number + 0);
  const wanted = EXTRA_FORMS[name].match(/\d+/g)?.length ?? 0;
  if (numbers.length !== wanted || !numbers.every(Number.isFinite)) return null;
  if (name === 'bumper') return { bumper: true };
  return { [name]: wanted === 1 ? x : { x, y, seconds } };
}

/** A peg's extras as cells. */
export function writeExtras(peg: Extras): string[] {
  return (Object.keys(EXTRA_FORMS) as (keyof Extras)[]).flatMap((name) => {
    const value = peg[name];
    if (value === undefined) return [];
    if (value === true) return [name];
    return [`${name}=${typeof value === 'number' ? value : `${value.x} ${value.y} ${value.seconds}`}`];
  });
}

/** Why a peg cannot have its extras, or undefined if it can. */
export function extrasFault(peg: BoardPeg): string | undefined {
  const { angle, slide, orbit, bumper, portal } = peg;
  const course = courseOf(peg);
  const isOutside = (value: number, { min, max }: { min: number; max: number }): boolean =>
    !(value >= min && value <= max);
  const faults: [isMade: unknown, message: string][] = [
    [
      angle !== undefined && peg.shape === 'round',
      'found an angle on a round peg; expected one only on a brick.',
    ],
    [Math.abs(angle ?? 0) > 360, `found the angle ${angle}; expected degrees from -360 to 360.`],
    [
      (bumper || portal !== undefined) && (peg.colour !== 'grey' || peg.shape !== 'round'),
      'found a bumper or a portal of another type; expected grey_peg.',
    ],
    [bumper && portal !== undefined, 'found both bumper and portal; expected one of them.'],
    [
      portal !== undefined && (!Number.isInteger(portal) || isOutside(portal, LIMITS.portal)),
      `found the portal ${portal}; expected a whole number from 1 to 9.`,
    ],
    [slide && orbit, 'found both slide and orbit; expected one of them.'],
    [
      course && isOutside(Math.abs(course.seconds), LIMITS.seconds),
      `found ${course?.seconds} seconds for a round; expected from 1 to 120, or the negative to go the other way.`,
    ],
    [
      course && Math.max(Math.abs(course.x), Math.abs(course.y)) > 2 * FIELD.width,
      'found a course far off the field; expected numbers of at most 2048.',
    ],
    [
      topSpeed(peg) > FASTEST_PEG,
      `found a peg that moves over ${FASTEST_PEG} pixels a tick; expected more seconds, or a shorter course.`,
    ],
  ];
  return faults.find(([isMade]) => isMade)?.[1];
}

/** The places of the portals that have no twin. */
export function lonePortals(pegs: readonly BoardPeg[]): number[] {
  const waiting = new Map<number, number>();
  pegs.forEach(({ portal }, id) => {
    if (portal !== undefined && !waiting.delete(portal)) waiting.set(portal, id);
  });
  return [...waiting.values()];
}
