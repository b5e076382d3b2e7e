import type { GetICUArgs } from '@schummar/icu-type-parser';

/** What fills a message's `{placeholder}`. A number is written bare; `{amount, number}` and a plural's `#` group its digits. A list is joined by "and". */
export type Value = string | number | Translatable | readonly Translatable[];

/** Words that are put into a language only when they are shown, by `t`. They are plain data, so a table or a worker can hold them. */
export interface Translatable {
  /** The English, as an ICU message. In the built page it is a number, and of no use but to `t`. */
  readonly id: string;
  readonly values?: Readonly<Record<string, Value>>;
}

type Placeholders<English extends string> = GetICUArgs<
  English,
  { ICUArgument: Value; ICUNumberArgument: number }
>;

/** The values that a message needs: one for each of its placeholders, and no others. */
export type ValuesOf<English extends string> = keyof Placeholders<English> extends never
  ? []
  : [values: Placeholders<English>];

/** A message must be written out where it is used, so that the build can find it. */
export type Literal<English extends string> = string extends English ? never : English;

/** Marks English to be translated later. A prefix, as in `verb|Set`, tells two meanings apart and is never shown. */
export function msg<const English extends string>(
  english: Literal<English>,
  ...values: ValuesOf<English>
): Translatable;
export function msg(id: string, values?: Translatable['values']): Translatable {
  return { id, values };
}

/** A user's own text, where words to translate are expected. */
export function verbatim(text: string): Translatable {
  return msg('{text}', { text });
}

/** Ids or other syntax as "a or b or c", which is how the command line lists them. */
export function anyOf(items: readonly string[]): Value {
  return items
    .slice(1)
    .reduce<Value>((first, second) => msg('{first} or {second}', { first, second }), items[0] ?? '');
}

/** The English of words whose placeholders are all bare, for code that cannot call `t`. The built page has no such English. */
export function plainEnglish(words: Value): string {
  if (typeof words !== 'object') return String(words);
  if (!('id' in words)) return words.map(plainEnglish).join(' and ');
  return String(words.id).replace(/\{(\w+)\}/g, (_, name: string) =>
    plainEnglish(words.values?.[name] ?? ''),
  );
}
