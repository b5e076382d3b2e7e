import { msg } from '../i18n/translatable';
import { isRow, splitLine } from './grid-lines';
import { type Diagnostic, quote } from './refusal';
import { commentStart, type TextLine } from './text';

/** The lines whose comment looks like a row in which `#` is a cell. `width` is that of the rows that were read. */
export function rowLikeComments(lines: readonly TextLine[], width: number): TextLine[] {
  const commented = lines.filter(({ text }) => commentStart(text) < text.length);
  const rowLike = commented.filter(looksLikeRow);
  const hasWords = rowLike.length < commented.length;
  return rowLike.filter(({ text }) => !isRule(text, width, hasWords));
}

/** The warning of such a line. */
export function hashWarning({ line, text }: TextLine): Diagnostic {
  const comment = quote(text.slice(commentStart(text)).trim());
  return {
    line,
    message: msg('skipped {comment}, as # starts a comment; for a cell, write one such as 1.', { comment }),
  };
}

function looksLikeRow(line: TextLine): boolean {
  return isRow(splitLine({ ...line, text: line.text.replaceAll('#', '0') }));
}

/** Whether a line of `#` alone is a spacer, or a rule among worded comments, rather than a wall across the grid. */
function isRule(text: string, width: number, hasWords: boolean): boolean {
  const marks = text.replace(/[\s,;"]/g, '');
  return /^#+$/.test(marks) && (marks.length === 1 || (hasWords && marks.length !== width));
}
