import Papa from 'papaparse';
import { statedSeparator, type TextLine, unquote, withoutRemarks } from './text';

/** A line split into trimmed cells, with no empty ones at the end. */
export interface Row extends TextLine {
  readonly cells: readonly string[];
}

/** A delimited file's rows, without its comments and empty rows. */
export interface Table {
  readonly separator: string;
  readonly rows: readonly Row[];
  /** Whether the file has more rows than were asked for. */
  readonly isCut: boolean;
}

const SEPARATORS = [',', ';', '\t'];
const SEPARATOR_SAMPLE_LINES = 100;

/** Splits lines into cells. With no `sep=` line, the separator is the one that gives most good rows. */
export function readTable(
  lines: readonly TextLine[],
  isGoodRow: (cells: readonly string[]) => boolean,
  mostRows: number,
): Table {
  const content = withoutRemarks(lines).filter(({ text }) => /[^\s,;"]/.test(text));
  const separator =
    statedSeparator(lines) ?? guessSeparator(content.slice(-SEPARATOR_SAMPLE_LINES), isGoodRow);
  const rows = content
    .slice(0, mostRows)
    .map(({ line, text }) => ({ line, text, cells: splitCells(text, separator) }));
  return { separator, rows: rows.filter(({ cells }) => cells.length > 0), isCut: content.length > mostRows };
}

function guessSeparator(
  sample: readonly TextLine[],
  isGoodRow: (cells: readonly string[]) => boolean,
): string {
  const scored = SEPARATORS.map((separator) => {
    const rows = sample.map(({ text }) => splitCells(text, separator));
    return {
      separator,
      good: rows.filter(isGoodRow).length,
      split: rows.filter((cells) => cells.length > 1).length,
    };
  });
  return scored.reduce((best, next) => ((next.good - best.good || next.split - best.split) > 0 ? next : best))
    .separator;
}

/** Each line is parsed alone, so that a stray quote cannot swallow the lines after it. */
function splitCells(text: string, separator: string): string[] {
  const parsed = text.includes('"')
    ? (Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' }).data[0] ?? [])
    : text.split(separator);
  const cells = parsed.map(unquote);
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}
