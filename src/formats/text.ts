import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { msg } from '../i18n/translatable';
import { toHalfWidth } from './full-width';
import { type Diagnostic, Refusal, refuse } from './refusal';

/** The largest board file: 1 MB. */
const MOST_BOARD_BYTES = 1024 * 1024;

/** A line of a file that holds something, and its number from 1. */
export interface TextLine {
  readonly line: number;
  readonly text: string;
  /** The whole line with its full-width characters, for a user's own words. */
  readonly typed: string;
  /** Whether a space stands for a character that was not Unicode. */
  readonly isLossy: boolean;
}

const ZIP_SIGNATURE = 'PK\u0003\u0004';
/** Beside a zero byte, these show that a file is not text. */
const BINARY = /\0\0|[\u0080-\u009F]/;
/** Zero bytes pad what PowerShell appends, joined files keep their byte-order marks, and DOS ends a file with Ctrl-Z. */
const FILLERS = ['\0', '\uFEFF', '\u001A'];
const LINE_BREAK = /\r\n|[\r\n\u0085\u2028\u2029]/;
/** What a character that is not Unicode decodes to. Those of use in a board are all spaces, quotes and dashes. */
const UNDECODED = '\uFFFD';
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[\s,;]*$/i;
/** A `#` that opens a cell or follows a space, unless it opens a spreadsheet's error value. */
const COMMENT = /(?<=^|[\s,;])"?#(?!N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?)/;

/** Refuses a board file that is over the limit. Call it with the size, before reading the file. */
export function checkBoardSize(file: string, bytes: number): void {
  if (bytes <= MOST_BOARD_BYTES) return;
  throw refuse(file, [{ message: msg('the file is over the limit of 1 MB for a board.') }]);
}

/** A file's text: UTF-8, unless it opens with the byte-order mark of UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/**
 * Gives `read` a board file's lines in half width. A full-width comma in a note or a title is no separator, so a file
 * that is refused that way is read once more as it was typed. If that fails too, the first refusal stands.
 */
export function readBoardText<Reading>(
  file: string,
  bytes: Uint8Array,
  read: (lines: readonly TextLine[]) => Reading,
): Reading {
  const typed = readLines(file, bytes);
  const lines = typed.map((line) => ({ ...line, text: toHalfWidth(line.text) }));
  try {
    return read(lines);
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || lines.every((line) => line.text === line.typed)) throw refusal;
    try {
      return read(typed);
    } catch (error) {
      throw error instanceof Refusal ? refusal : error;
    }
  }
}

/** A board file's lines, whatever their endings. Of the blank ones, only those with tabs are kept. */
function readLines(file: string, bytes: Uint8Array): TextLine[] {
  checkBoardSize(file, bytes.length);
  const text = decodeText(bytes);
  checkIsText(file, text);
  return FILLERS.reduce((rest, filler) => rest.replaceAll(filler, ''), text)
    .split(LINE_BREAK)
    .map((content, index) => {
      const comment = content.slice(commentStart(content));
      const body = content.slice(0, content.length - comment.length);
      const isLossy = hasLostCharacters(body);
      const typed = body.replaceAll(UNDECODED, ' ') + comment;
      return { line: index + 1, text: typed, typed, isLossy };
    })
    .filter((line) => /[\S\t]/.test(line.text));
}

/** Whether text holds a character that could not be decoded. */
export function hasLostCharacters(text: string): boolean {
  return text.includes(UNDECODED);
}

/** A warning for a line in which a lost character could have mattered. */
export function lossWarnings({ line, isLossy }: TextLine): Diagnostic[] {
  if (!isLossy) return [];
  const message = msg(
    'read a character that is not UTF-8 as a space; if that is wrong, save the file as UTF-8.',
  );
  return [{ line, message }];
}

/** The separator that a spreadsheet's `sep=` line names, if there is one. */
export function statedSeparator(lines: readonly TextLine[]): string | undefined {
  return lines.map(({ text }) => SEPARATOR_LINE.exec(text)?.[1]).find(Boolean);
}

/** Lines without a `sep=` line. */
export function withoutSeparatorLine(lines: readonly TextLine[]): TextLine[] {
  return lines.filter(({ text }) => !SEPARATOR_LINE.test(text));
}

/** Where the comment in some text starts, or its length if it has none. */
export function commentStart(text: string): number {
  return (text.includes('#') ? COMMENT.exec(text)?.index : undefined) ?? text.length;
}

/** A line without its comment. */
export function withoutComment(line: TextLine): TextLine {
  return { ...line, text: line.text.slice(0, commentStart(line.text)) };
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

function checkIsText(file: string, text: string): void {
  if (text.startsWith(ZIP_SIGNATURE)) {
    throw refuse(file, [
      { message: msg('found a workbook or zip archive; expected text. Save the sheet as CSV.') },
    ]);
  }
  if (text.includes('\0') && BINARY.test(text))
    throw refuse(file, [{ message: msg('found binary data; expected a text file.') }]);
}
