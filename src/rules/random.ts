import { hashText, scramble } from './hash';

/** Each call gives a stream's next number, from 0 up to but not including 1. */
export type Random = () => number;

const GOLDEN_STEP = 0x9e3779b9;
const WORD_RANGE = 0x1_0000_0000;

/**
 * The stream named by a seed and a path, such as board, turn and purpose. The same name always gives
 * the same numbers, so the state stores no generator and no draw can shift another stream's.
 */
export function randomStream(seed: number, ...path: readonly (number | string)[]): Random {
  let counter = hashText([seed, ...path].join('/'));
  return () => {
    counter = (counter + GOLDEN_STEP) >>> 0;
    return scramble(counter) / WORD_RANGE;
  };
}

/** A number from `min` up to `max`. */
export function randomBetween(random: Random, min: number, max: number): number {
  return min + random() * (max - min);
}

/** `count` different items, or all of them if there are fewer, each as likely as any other. */
export function sample<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const pool = [...items];
  const chosen: Item[] = [];
  while (chosen.length < count && pool.length > 0) {
    chosen.push(...pool.splice(Math.floor(random() * pool.length), 1));
  }
  return chosen;
}

/** Nearly normal, with a mean of 0 and a standard deviation of 1. */
export function bellCurve(random: Random): number {
  return 2 * (random() + random() + random()) - 3;
}
