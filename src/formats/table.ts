import Papa from 'papaparse';
import type { TextLine } from './text';
import { commentStart, statedSeparator, unquote, withoutComment, withoutSeparatorLine } from './text';

/** A row of a table, at the line where it starts. Its text has no comment. */
export interface Row extends TextLine {
  /** Its cells up to any comment, trimmed, with no empty ones at the end. */
  readonly cells: readonly string[];
  /** All its cells, as they were written. */
  readonly written: readonly string[];
}

/** A delimited file's rows, without its comments and empty rows. */
export interface Table {
  readonly separator: string;
  readonly rows: readonly Row[];
  /** Whether the file has more rows than were asked for. */
  readonly isCut: boolean;
}

type RowTest = (cells: readonly string[]) => boolean;

const SEPARATORS = [',', ';', '\t'];
const SEPARATOR_SAMPLE_LINES = 100;

/** Splits lines into cells. With no `sep=` line, the separator is the one that gives most good rows. */
export function readTable(lines: readonly TextLine[], isGoodRow: RowTest, mostRows: number): Table {
  const content = withoutSeparatorLine(lines);
  const separator = statedSeparator(lines) ?? guessSeparator(content, isGoodRow);
  const rows = readRows(content, separator, isGoodRow, mostRows + 1);
  return { separator, rows: rows.slice(0, mostRows), isCut: rows.length > mostRows };
}

/** Written cells as a row holds them. A `#` opens no comment in a column that `isFreeText`. */
export function cellsOf(written: readonly string[], isFreeText?: (column: number) => boolean): string[] {
  const cells: string[] = [];
  for (const [column, cell] of written.entries()) {
    const end = isFreeText?.(column) ? cell.length : commentStart(cell);
    cells.push(unquote(cell.slice(0, end)));
    if (end < cell.length) break;
  }
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}

function guessSeparator(lines: readonly TextLine[], isGoodRow: RowTest): string {
  const sample = lines.filter(hasContent).slice(-SEPARATOR_SAMPLE_LINES);
  const scored = SEPARATORS.map((separator) => {
    const rows = sample.map((line) => readAlone(line, separator).cells);
    const split = rows.filter((cells) => cells.length > 1).length;
    return { separator, good: rows.filter(isGoodRow).length, split };
  });
  return scored.reduce((best, next) => ((next.good - best.good || next.split - best.split) > 0 ? next : best))
    .separator;
}

/** A quoted cell may run over several lines. Where a stray quote has swallowed rows, each line is read alone. */
function readRows(lines: readonly TextLine[], separator: string, isGoodRow: RowTest, most: number): Row[] {
  const rows: Row[] = [];
  let next = 0;
  Papa.parse<string[]>(lines.map(({ text }) => text).join('\n'), {
    delimiter: separator,
    newline: '\n',
    step({ data: written, errors }, parser) {
      const spanned = lines.slice(next, next + written.join('').split('\n').length);
      next += spanned.length;
      const isStray =
        errors.length > 0 || spanned.slice(1).some((line) => isGoodRow(readAlone(line, separator).cells));
      const found = (isStray ? spanned : joined(spanned))
        .filter(hasContent)
        .slice(0, most)
        .map((line) => (isStray ? readAlone(line, separator) : rowOf(line, written)));
      rows.push(...found.filter(({ cells }) => cells.length > 0));
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}

/** Lines as one, at the place of the first. */
function joined(lines: readonly TextLine[]): TextLine[] {
  const text = lines.map((line) => line.text).join(' ');
  return lines
    .slice(0, 1)
    .map((first) => ({ ...first, text, isLossy: lines.some(({ isLossy }) => isLossy) }));
}

function readAlone(line: TextLine, separator: string): Row {
  const text = withoutComment(line).text.trimEnd();
  return rowOf(line, Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' }).data[0] ?? []);
}

function rowOf(line: TextLine, written: readonly string[]): Row {
  return { ...withoutComment(line), written, cells: cellsOf(written) };
}

function hasContent(line: TextLine): boolean {
  return /[^\s,;"]/.test(withoutComment(line).text);
}
