import * as v from 'valibot';
import { abridged } from '../formats/printable';
import { quote } from '../formats/refusal';

const LONGEST_REASON = 400;

/** A whole number. */
export const WHOLE = v.pipe(v.number(), v.safeInteger('a whole number'));

/** A whole number from 0. */
export const COUNT = v.pipe(WHOLE, v.minValue(0));

/** What names a peg or a ball. */
export const ID = v.pipe(v.number('its id'), COUNT);

/** A number that is neither infinite nor NaN. */
export const FINITE = v.pipe(v.number(), v.finite('a finite number'));

/** A place or a velocity. A peg or a ball will do for one. */
export const POINT = v.object({ x: FINITE, y: FINITE });

/** A copy of an argument as a schema types it. Throws a `TypeError` that names the part at fault, and what was expected. */
export function checked<Value>(name: string, schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected }) => inWords(expected),
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = [name, ...(issue.path ?? []).map(({ key }) => key)].join('.');
  throw new TypeError(abridged(`${path} ${faultOf(issue)}`, LONGEST_REASON));
}

/** The same, but a field that the schema would drop is an error too, so that a slip is not passed over. */
export function checkedExactly<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
): Value {
  const copy = checked(name, schema, value);
  const path = droppedField(value, copy);
  if (!path) return copy;
  throw new TypeError(
    `${[name, ...path].join('.')} is not known; expected a field in the manual, or a kind of peg from extensions.`,
  );
}

/** An object with only these fields. Its error for another lists them. */
export function only<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) =>
    expected === 'never' ? `only ${Object.keys(entries).join(', ')}` : 'an object',
  );
}

/** One of some words. */
export function oneOf<const Word extends string | number>(
  words: readonly Word[],
): v.GenericSchema<unknown, Word> {
  return v.picklist(words, words.join(' or '));
}

function faultOf({ type, input, message, path, expected }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return `is not known; expected ${message}.`;
  if (path?.at(-1)?.origin === 'key') return 'is missing; expected a value for it.';
  // The formats' own checks say in full what they found.
  if (['check', 'some_item', 'every_item'].includes(type) || message.startsWith('over the limit'))
    return `is not valid: ${message}`;
  return `is ${describe(input)}; expected ${message}.`;
}

/** Valibot writes a choice as `("a" | ("b" | "c"))`. */
function inWords(expected: string | null): string {
  return expected?.replace(/[()"]/g, '').replaceAll('|', 'or') ?? 'another value';
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function droppedField(given: unknown, kept: unknown): string[] | undefined {
  if (typeof given !== 'object' || typeof kept !== 'object' || !given || !kept) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && !Object.hasOwn(kept, key)) return [key];
    const rest = droppedField(value, Reflect.get(kept, key));
    if (rest) return [key, ...rest];
  }
  return undefined;
}
