/** A peg's type, x and y, and the rest of its line. */
const CELLS = /^([^,]*,?)([^,]*,?)([^,]*,?)(.*)$/s;
const COLUMNS = [1, 2, 3, 4];

/** A text as four columns, each with a line for every one of its own. */
export function toColumns(text: string): string[] {
  const rows = text.split('\n').map((line) => CELLS.exec(line));
  return COLUMNS.map((column) => rows.map((cells) => cells?.[column]).join('\n'));
}

/** The text that `toColumns` was given. */
export function fromColumns(columns: readonly string[]): string {
  const [first = [], ...others] = columns.map((column) => column.split('\n'));
  return first.map((cell, row) => cell + others.map((cells) => cells[row]).join('')).join('\n');
}
