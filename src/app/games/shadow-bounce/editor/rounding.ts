import type { Vector } from '../../../../rules/vector';

/** Enough for bent bricks to meet with no seam. */
const DECIMALS = 3;

/** A number to so many decimals, and never a negative zero. */
export function rounded(value: number, decimals = DECIMALS): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** A place to three decimals. */
export function roundedPlace({ x, y }: Vector): Vector {
  return { x: rounded(x), y: rounded(y) };
}
