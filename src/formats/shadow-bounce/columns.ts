import { msg } from '../../i18n/translatable';
import { toHalfWidth } from '../full-width';
import { type Diagnostic, MOST_FAULTS_LISTED, quote } from '../refusal';
import { cellsOf, type Row } from '../table';
import { type Extra, extraNamed } from './extras';
import { readPegType } from './peg-type';

/** Which cell of a row holds each of a peg's fields. */
export interface Columns {
  readonly type: number;
  readonly x: number;
  readonly y: number;
  /** Columns that the header gives to the author's own remarks. */
  readonly notes: ReadonlySet<number>;
  /** For each of the header's cells, the extra that it names, if any. */
  readonly extras: readonly (Extra | undefined)[];
}

/** The rows that must each be a peg, where their fields are, and what is wrong with the header. */
export interface PegRows {
  readonly columns: Columns;
  readonly rows: readonly Row[];
  readonly faults: readonly Diagnostic[];
}

const NUMBER = /^[+\-−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const TYPE_HEADING = /^(?:peg)?(?:type|kind|name|colou?r)?$/;
const COORDINATE_HEADING =
  /^(?:peg|pos|position|cent(?:re|er))?([xy])(?:pos|position|coord|coordinate)?(?:px)?$/;
const NOTE_HEADING = /^(?:id|(?:note|comment|remark)s?)$/;
const EXTRAS_HEADING = /^(?:extras?\s*\d*|angle\W*deg(?:rees)?\W*)$/i;
/** What a spreadsheet's column of bumpers may hold in place of the word, and any extra's column to mean none. */
const YES = /^(?:y|yes|true|x|1(?:[.,]0+)?)$/i;
const NO = /^(?:n|no|none|na|false|-?0(?:[.,]0+)?)$/i;
const OPENING_TYPE = /^\W*(?:\w*peg|blue|gr[ae]y|red|green)/i;
const LONGEST_PEG_LINE = 200;

/** Whether a cell is a number, with either a decimal point or a decimal comma. */
export function isNumeric(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Whether cells hold a type and two numbers, in any order. */
export function holdsPeg(cells: readonly string[]): boolean {
  return cells.filter(isNumeric).length >= 2 && cells.some(readPegType);
}

/** Sets the title and header aside. Any other row, and any that looks like a peg, has to be a peg. */
export function findPegRows(all: readonly Row[], known: readonly Extra[]): PegRows {
  const firstPeg = all.findIndex(({ cells }) => holdsPeg(cells));
  const header = (firstPeg < 0 ? all : all.slice(0, firstPeg)).find(({ cells }) =>
    headerColumns(cells, known),
  );
  const columns = header && headerColumns(header.cells, known);
  if (!header || !columns) return withoutHeader(all);
  const heading = header.cells.join().toLowerCase();
  const isHeader = ({ cells }: Row): boolean => cells.join().toLowerCase() === heading;
  const rows = all
    .filter((row) => (row.line < header.line ? looksLikePeg(row) : !isHeader(row)))
    .map((row) => withWholeNotes(row, columns));
  const faults = otherCells(header.cells, columns, known)
    .filter((cell) => !EXTRAS_HEADING.test(cell) && extraNamed(cell, known)?.name !== cell.toLowerCase())
    .slice(0, MOST_FAULTS_LISTED + 1)
    .map((cell) => ({
      line: header.line,
      message: msg('found the unknown column {cell}; expected type, x, y, extras or notes.', {
        cell: quote(cell),
      }),
    }));
  return { columns, rows, faults };
}

/** The cells of a row that hold something besides its type, place and notes. Under an extra's name, a bare value gains it. */
export function otherCells(
  cells: readonly string[],
  { type, x, y, notes, extras }: Columns,
  known: readonly Extra[],
): string[] {
  return cells.flatMap((cell, index) => {
    const { name, examples } = extras[index] ?? {};
    const isKnown = [type, x, y].includes(index) || notes.has(index);
    if (cell === '' || isKnown || (name && NO.test(cell))) return [];
    if (name && examples?.[0]?.length === 0 && YES.test(cell)) return [name];
    return [name && !extraNamed(cell, known) ? `${name}=${cell}` : cell];
  });
}

/** A `#` in a note must not hide the columns after it. One that opens the row still makes it a comment. */
function withWholeNotes(row: Row, { notes, extras }: Columns): Row {
  return { ...row, cells: cellsOf(row.written, (column) => notes.has(column) && column < extras.length - 1) };
}

function withoutHeader(all: readonly Row[]): PegRows {
  const first = all.findIndex((row) => looksLikePeg(row) || isBareType(row));
  const rows = all.slice(Math.max(0, first));
  // A sheet whose table does not start in the first column has empty cells to its left.
  const indents = rows.map(({ cells }) => cells.findIndex((cell) => cell !== ''));
  const type = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
  const isIndented = rows.some(({ cells }) => readPegType(cells[type] ?? ''));
  const start = isIndented ? type : 0;
  const columns: Columns = { type: start, x: start + 1, y: start + 2, notes: new Set(), extras: [] };
  return { columns, rows, faults: [] };
}

function looksLikePeg({ cells, text }: Row): boolean {
  const numbers = cells.filter(isNumeric).length;
  const opening = text.slice(0, LONGEST_PEG_LINE);
  if (numbers >= 2 || isTypeAndTwoNumbers(opening) || isChinesePeg(opening)) return true;
  return (
    cells.length > 1 && cells.some((cell) => readPegType(cell) || (numbers > 0 && /_peg|peg_/i.test(cell)))
  );
}

/** Whether a line opens with a type, Chinese punctuation and a number. */
function isChinesePeg(text: string): boolean {
  const [type = '', next = ''] = text.split(/[，；、。]/).map(toHalfWidth);
  return (readPegType(type) !== undefined || /_peg|peg_/i.test(type)) && /^\s*\d/.test(next);
}

/** Whatever stands between them, even a full stop. */
function isTypeAndTwoNumbers(text: string): boolean {
  const rest = text.replace(OPENING_TYPE, '');
  const [first = '', ...others] = rest.match(/\d[\d.]*/g) ?? [];
  const isTwo = others.length === 0 ? /\.\d/.test(first) : others.length === 1;
  return rest !== text && isTwo && /\d\W*$/.test(rest);
}

/** A type alone on a line is a peg with no coordinates, unless it is a plain word that could be a title. */
function isBareType({ text }: Row): boolean {
  return /peg/i.test(text) && readPegType(text) !== undefined;
}

function headerColumns(cells: readonly string[], known: readonly Extra[]): Columns | null {
  if (cells.length < 3) return null;
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
  const axes = headings.map((heading) => COORDINATE_HEADING.exec(heading)?.[1]);
  const x = axes.indexOf('x');
  const y = axes.indexOf('y');
  const named = headings.findIndex((heading) => heading !== '' && TYPE_HEADING.test(heading));
  const type =
    named >= 0 ? named : cells.findIndex((cell, index) => cell !== '' && index !== x && index !== y);
  if (x < 0 || y < 0 || type < 0 || readPegType(cells[type] ?? '')) return null;
  const notes = new Set(headings.flatMap((heading, index) => (NOTE_HEADING.test(heading) ? index : [])));
  return { type, x, y, extras: cells.map((cell) => extraNamed(cell, known)), notes };
}
