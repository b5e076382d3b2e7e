import { clamp } from '../../rules/vector';

/** From 0 to 1, quickly at first. Input outside 0 to 1 is held at the ends, as in the others here. */
export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

/** From 0 to 1, gently at both ends. */
export function easeInOut(progress: number): number {
  const share = clamp(progress, 0, 1);
  return share * share * (3 - 2 * share);
}

/** From 0 to 1, going a little too far and settling back. */
export function overshoot(progress: number): number {
  const rest = clamp(progress, 0, 1) - 1;
  return 1 + rest * rest * (3.2 * rest + 2.2);
}

/** Moves a value towards a target, closing about two thirds of the gap every `1 / rate` seconds. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}
