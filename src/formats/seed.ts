import { msg } from '../i18n/translatable';
import { quote, Refusal } from './refusal';

/** Reads a seed as people give it on a command line or in a URL. */
export function readSeed(text: string): number {
  const seed = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(seed)) return seed;
  throw new Refusal([
    msg('The seed is {seed}; expected a whole number of at most 15 digits.', { seed: quote(text) }),
  ]);
}
