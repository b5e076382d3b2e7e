import { formatNumber } from './intl';

/** A number as a box shows it: exact, with the language's decimal mark and no grouping, so that `parseNumber` reads it back. */
export function formatExact(value: number): string {
  const decimalMark = formatNumber(0, 1).charAt(1);
  return String(value).replace('.', decimalMark);
}

/** The number that was typed, if any. It may have a decimal point or comma, and be in a Chinese keyboard's full-width forms. */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/[,。]/, '.').replace('−', '-').trim();
  return plain !== '' && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
