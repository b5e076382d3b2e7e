import type { Course, Extras } from '../../rules/shadow-bounce/board';
import type { PegKind } from '../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../rules/shadow-bounce/kinds/table';
import type { Vector } from '../../rules/vector';

/** A field that a peg may have beyond its type and place. */
export interface Extra {
  readonly name: string;
  /** The numbers of an example of each of its forms. With none its value is `true`, with one that number, with two a `Vector`, and with three a `Course`. */
  readonly examples: readonly (readonly number[])[];
}

const COMMON_EXTRAS: readonly Extra[] = [
  { name: 'angle', examples: [[30]] },
  { name: 'slide', examples: [[120, 0, 4]] },
  { name: 'orbit', examples: [[512, 400, 8]] },
  { name: 'size', examples: [[24], [64, 16]] },
  { name: 'bend', examples: [[120]] },
  { name: 'target', examples: [[]] },
  { name: 'hang', examples: [[512, 100]] },
  { name: 'rope', examples: [[1]] },
];

/** Every extra, in the order in which pegs hold them. Digests depend on the order. */
export function extrasWith(kinds: readonly PegKind[]): Extra[] {
  return [...COMMON_EXTRAS, ...kinds.map(({ name, pairs }) => ({ name, examples: [pairs ? [1] : []] }))];
}

/** Every extra that needs no extension. */
export const EXTRAS: readonly Extra[] = extrasWith(KINDS);

/** The extra that a cell names, if it starts with the name of one. */
export function extraNamed(cell: string, extras = EXTRAS): Extra | undefined {
  const word = /^[a-z]*/.exec(cell.toLowerCase())?.[0];
  return extras.find(({ name }) => name === word);
}

/** Reads a cell that names an extra. Gives null if it does not have the right numbers. */
export function readExtra({ name, examples }: Extra, cell: string): Extras | null {
  const value = cell.slice(name.length).replace(/^\s*[=:]?/, '');
  const words = value.match(/\S+/g) ?? [];
  const numbers = words.map((word) =>
    /[\d]/.test(word) && !/[xob]/i.test(word) ? Number(word.replace(',', '.').replace('−', '-')) : Number.NaN,
  );
  const [x = 0, y = 0, seconds = 0] = numbers.map((number) => number + 0);
  if (!examples.some(({ length }) => length === numbers.length) || !numbers.every(Number.isFinite))
    return null;
  return { [name]: [true, x, { x, y }, { x, y, seconds }][numbers.length] };
}

/** A peg's extras as cells. */
export function writeExtras(peg: Extras): string[] {
  return EXTRAS.flatMap(({ name }) => {
    const value: (Vector & Partial<Course>) | number | true | undefined = Reflect.get(peg, name);
    if (value === undefined) return [];
    if (value === true) return [name];
    const numbers = typeof value === 'number' ? [value] : [value.x, value.y, value.seconds ?? []].flat();
    return [`${name}=${numbers.join(' ')}`];
  });
}
