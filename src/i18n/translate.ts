import format, { type CompiledMessage, type FormatOptions } from '@eloqnt/icu-minify/format';
import { compileMessage } from './compile-message';
import { dateFormat, formatList, numberFormat, pluralRules } from './intl';
import { currentLanguage } from './language';
import type { Literal, Translatable, Value, ValuesOf } from './translatable';

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_locale, options) => numberFormat(options),
    getDateTimeFormat: (_locale, options) => dateFormat(options),
    getPluralRules: (_locale, options) => pluralRules(options),
  },
};

/** An ICU message in the language in use. Call it when the words are shown, and never as a module loads: a table holds `msg`. */
export function t<const English extends string>(
  english: Literal<English>,
  ...values: ValuesOf<English>
): string;
export function t(words: Translatable): string;
export function t(words: string | Translatable, given?: Translatable['values']): string {
  const { id, values = {} } = typeof words === 'object' ? words : { id: words, values: given };
  const filled = Object.entries(values).map(([name, value]) => [name, translated(value)]);
  return String(format(findMessage(id), currentLanguage().locale, Object.fromEntries(filled), OPTIONS));
}

/** Words from a built-in board, such as its name, in the language in use. A user's own board must not pass through here. */
export function translateBoardText(english: string): string {
  const { boards } = currentLanguage();
  return (Object.hasOwn(boards, english) && boards[english]) || english;
}

function translated(value: Value): string | number {
  if (typeof value !== 'object') return value;
  return 'id' in value ? t(value) : formatList(value.map((item) => t(item)));
}

function findMessage(id: string): CompiledMessage {
  const message = currentLanguage().messages[id];
  if (import.meta.env.PROD && !import.meta.env.SSR) return message ?? '';
  return compileMessage(typeof message === 'string' && message ? message : id);
}
