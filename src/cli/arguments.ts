import { InvalidArgumentError } from 'commander';
import { Refusal } from '../formats/refusal';
import { readSeed } from '../formats/seed';
import { isFiniteVector, type Vector } from '../rules/vector';

/** A parser for a whole number in a range. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const upTo = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number from ${min} ${upTo}.`);
  };
}

/** Parses `--seed`. */
export function parseSeed(text: string): number {
  try {
    return readSeed(text);
  } catch (error) {
    throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
  }
}

/** Adds one `--aim X,Y` to those before it. */
export function collectAim(text: string, earlier: readonly Vector[] = []): Vector[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  const [x = Number.NaN, y = Number.NaN] = numbers;
  if (numbers.length === 2 && isFiniteVector({ x, y })) return [...earlier, { x, y }];
  throw new InvalidArgumentError('Expected a point as X,Y, such as 400,300.');
}
