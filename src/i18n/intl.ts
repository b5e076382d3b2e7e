import { currentLanguage } from './language';

/** The field can draw no other digits. */
const LATIN_DIGITS = { numberingSystem: 'latn' };

/** A format costs far more to make than to use, and numbers are written in every frame. */
function cached<Options, Format>(
  make: (locale: string, options?: Options) => Format,
): (options?: Options) => Format {
  const formats = new Map<string, Format>();
  return (options) => {
    const { locale } = currentLanguage();
    const key = locale + JSON.stringify(options);
    const format = formats.get(key) ?? make(locale, options);
    formats.set(key, format);
    return format;
  };
}

/** The number format of the language in use. */
export const numberFormat = cached(
  (locale, options?: Intl.NumberFormatOptions) =>
    new Intl.NumberFormat(locale, { ...options, ...LATIN_DIGITS }),
);

/** Its date format. */
export const dateFormat = cached(
  (locale, options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
);

/** Its plural rules. */
export const pluralRules = cached(
  (locale, options?: Intl.PluralRulesOptions) => new Intl.PluralRules(locale, options),
);

const listFormat = cached((locale, options?: Intl.ListFormatOptions) => new Intl.ListFormat(locale, options));

/** A number with just so many decimals. */
export function formatNumber(value: number, decimals = 0): string {
  return numberFormat({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(value);
}

/** A share of 1 as a whole percentage. */
export function formatPercent(share: number): string {
  return numberFormat({ style: 'percent' }).format(share);
}

/** Items joined by "and", by "or", or with `unit` by commas alone where the language allows. */
export function formatList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  // Intl's own `unit` list has nothing between its items in Chinese.
  return listFormat(type === 'unit' ? { style: 'narrow' } : { type }).format(items);
}
