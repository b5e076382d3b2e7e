import { FIELD } from '../../rules/field';

const WIDEST_PAN = 0.6;

/** Where a place on the field sounds, from left to right. */
export function panAt(x: number): number {
  return WIDEST_PAN * ((2 * x) / FIELD.width - 1);
}
