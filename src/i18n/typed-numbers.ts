import { formatNumber } from './intl';

/** A number as a box shows it: exact, with the language's decimal mark and no grouping, so that `parseNumber` reads it back. */
export function formatExact(value: number): string {
  const decimalMark = formatNumber(0, 1).charAt(1);
  return String(value).replace('.', decimalMark);
}

/** Typed text with a decimal comma as a point, and a Chinese keyboard's full-width forms as ASCII. */
export function plainNumeral(text: string): string {
  return text.normalize('NFKC').replace(/[,。]/, '.').replace('−', '-');
}

/** The number that was typed, if any, in any of the forms that `plainNumeral` takes. */
export function parseNumber(text: string): number | undefined {
  const plain = plainNumeral(text).trim();
  return plain !== '' && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
