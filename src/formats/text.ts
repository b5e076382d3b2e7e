import { refuse } from './refusal';

/** The largest board file: 1 MB. */
export const MOST_BOARD_BYTES = 1024 * 1024;

/** A line of a file that holds something, and its number from 1. */
export interface TextLine {
  readonly line: number;
  readonly text: string;
}

const ZIP_SIGNATURE = 'PK\u0003\u0004';
const ENCODING_SAMPLE_BYTES = 256;
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[\s,;]*$/i;
/** A `#` that opens a cell or follows a space, unless it opens a spreadsheet's error value. */
const COMMENT = /(?<=^|[\s,;])"?#(?!N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?).*$/;

/** Refuses a board file that is over the limit. Call it with the size, before reading the file. */
export function checkBoardSize(file: string, bytes: number): void {
  if (bytes <= MOST_BOARD_BYTES) return;
  throw refuse(file, [{ message: 'the file is over the limit of 1 MB for a board.' }]);
}

/** A board file's lines, whatever its encoding and line endings. Of the blank ones, only those with tabs are kept. */
export function readLines(file: string, bytes: Uint8Array): TextLine[] {
  checkBoardSize(file, bytes.length);
  // Files joined end to end keep their byte-order marks, and old DOS editors end a file with Ctrl-Z.
  const text = decode(bytes).replaceAll('\uFEFF', '').replaceAll('\u001A', '');
  if (text.startsWith(ZIP_SIGNATURE)) {
    throw refuse(file, [
      { message: 'found a workbook or zip archive; expected text. Save the sheet as CSV.' },
    ]);
  }
  if (text.includes('\0')) throw refuse(file, [{ message: 'found binary data; expected a text file.' }]);
  return text
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    .map((content, index) => ({ line: index + 1, text: content }))
    .filter((line) => /[\S\t]/.test(line.text));
}

/** The separator that a spreadsheet's `sep=` line names, if there is one. */
export function statedSeparator(lines: readonly TextLine[]): string | undefined {
  return lines.map(({ text }) => SEPARATOR_LINE.exec(text)?.[1]).find(Boolean);
}

/** Lines without their comments, and without a `sep=` line. */
export function withoutRemarks(lines: readonly TextLine[]): TextLine[] {
  return lines
    .filter(({ text }) => !SEPARATOR_LINE.test(text))
    .map(({ line, text }) => ({ line, text: text.replace(COMMENT, '') }));
}

/** A cell without the spaces and quotes around it, be they double, single or curly. */
export function unquote(cell: string): string {
  const trimmed = cell.trim();
  return (/^["'“‘](.*)["'”’]$/.exec(trimmed)?.[1] ?? trimmed).trim();
}

/** The name of the board in a file. */
export function boardName(file: string): string {
  return file.replace(/^.*[\\/]/, '').replace(/\.(csv|tsv|txt)$/i, '');
}

function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some Node versions decode this as Latin-1, where its ellipsis would be a line break.
    return new TextDecoder('windows-1252').decode(bytes).replaceAll('\u0085', '…');
  }
}

/** UTF-16 shows itself by a byte-order mark, or by the zero in every other byte of Latin text. */
function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, ENCODING_SAMPLE_BYTES);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte === 0).length > sample.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : null;
}
