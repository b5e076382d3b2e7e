import { LARGEST_DISTANCE, SIZE_LIMITS } from '../../../../formats/shadow-bounce/peg-faults';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { FIELD } from '../../../../rules/field';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { radiusOf } from '../../../../rules/shapes';
import { distance, type Vector } from '../../../../rules/vector';
import { hung } from './cords';
import type { PegEditState } from './edit-state';
import { bent, resized, sizeOf, turnedTo } from './extras';

/** A number that some pegs have, and its box. */
export interface Measure {
  readonly label: Translatable;
  readonly min: number;
  readonly max: number;
  /** Whether a tool that lays a bent row works it out for itself. */
  readonly isSetByCurve?: boolean;
  /** Undefined for a peg that has no such number. */
  read(peg: BoardPeg): number | undefined;
  write(peg: BoardPeg, value: number): BoardPeg;
}

const ofBricks =
  (read: (brick: BoardPeg) => number) =>
  (peg: BoardPeg): number | undefined =>
    peg.shape === 'round' ? undefined : read(peg);

const side = (label: Translatable, axis: 'x' | 'y'): Measure => ({
  label,
  ...SIZE_LIMITS.side,
  read: ofBricks((brick) => (sizeOf(brick) as Vector)[axis]),
  write: (brick, value) => resized(brick, { ...(sizeOf(brick) as Vector), [axis]: value }),
});

/** Every measure, in the order of the panel. */
export const MEASURES: readonly Measure[] = [
  {
    label: msg('Radius'),
    ...SIZE_LIMITS.radius,
    read: (peg) => (peg.shape === 'round' ? Number(sizeOf(peg)) : undefined),
    write: resized,
  },
  side(msg('Width'), 'x'),
  side(msg('Height'), 'y'),
  {
    label: msg('Angle'),
    min: -180,
    max: 180,
    isSetByCurve: true,
    read: ofBricks(({ angle = 0 }) => angle),
    write: turnedTo,
  },
  {
    label: msg('radius-of-a-brick|Bend'),
    min: -LARGEST_DISTANCE,
    max: LARGEST_DISTANCE,
    isSetByCurve: true,
    read: ofBricks(({ bend = 0 }) => bend),
    write: bent,
  },
  {
    label: msg('Cord'),
    min: SIZE_LIMITS.radius.min,
    max: FIELD.height,
    read: (peg) => peg.hang && distance(peg, peg.hang),
    write: (peg, length) => hung(peg, Math.max(length, radiusOf(pegShape(peg)) + 1)),
  },
];

/** Gives a typed value to each styled peg that has the measure. With null, they are as before the typing. */
export function typeMeasure(editor: PegEditState, { read, write }: Measure, value: number | null): void {
  editor.restyle((peg) => (value === null || read(peg) === undefined ? peg : write(peg, value)), 'revise');
}
