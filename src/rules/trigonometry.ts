import type { Vector } from './vector';

/** Enough terms of the series for full precision within a quarter turn. */
const SERIES_TERMS = 11;

/** Radians in a degree. */
export const RADIANS_PER_DEGREE = 0.017453292519943295;

/** The sine of an angle in degrees. Unlike `Math.sin`, it has the same last digit in every engine. */
export function sine(degrees: number): number {
  const halfTurns = Math.round(degrees / 180);
  const radians = (degrees - 180 * halfTurns) * RADIANS_PER_DEGREE;
  let sum = 1;
  for (let term = SERIES_TERMS; term > 0; term--)
    sum = 1 - (sum * radians * radians) / (2 * term * (2 * term + 1));
  return (halfTurns % 2 === 0 ? radians : -radians) * sum;
}

/** The cosine of an angle in degrees, the same in every engine. */
export function cosine(degrees: number): number {
  return sine(90 - degrees);
}

/** The unit vector so many degrees clockwise from the right. */
export function direction(degrees: number): Vector {
  return { x: cosine(degrees), y: sine(degrees) };
}
