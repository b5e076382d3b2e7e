import { msg } from '../i18n/translatable';
import { type GridLine, type Interpretation, isRectangle, widthOf } from './grid-lines';
import { quote } from './refusal';

/** One or two numbers, and the empty cells that a spreadsheet adds. */
const SIZE = /^\s*"?([1-9]\d?)"?(?:[\s,;x×*]+"?([1-9]\d?)"?)?[\s,;]*$/i;
const LONGEST_SIZE_LINE = 100;
const LARGEST_CELL = 9;

/** Skips the width and height, in either order, with which other games open a grid: on one line, or on one each. */
export function withoutSizeLine(rows: readonly GridLine[]): Interpretation {
  const [first, second] = rows.slice(0, 2).map(numbersIn);
  const opening = rows[0];
  if (!opening || !first?.length) return { rows, warnings: [] };
  const found = quote(opening.text.trim());
  const isOnTwoLines = first.length === 1 && second?.length === 1;
  const size = isOnTwoLines ? [...first, ...second] : first;
  const rest = rows.slice(isOnTwoLines ? 2 : 1);
  const width = widthOf(rest);
  const isSize = [`${width},${rest.length}`, `${rest.length},${width}`].includes(size.join());
  // In a narrow grid, such as the editor writes, a full row can match by chance.
  const isFullRow = size.every((number) => number <= LARGEST_CELL) && width <= first.length;
  if (isSize && !isFullRow) {
    const message = msg(
      "skipped {first} and {second}, which are the grid's size; if they are cells, fill their row with 0.",
      { first: size[0] ?? '', second: size[1] ?? '' },
    );
    return { rows: rest, warnings: [{ line: opening.line, message }] };
  }
  const message = msg("read {text} as a row of cells; if it is the grid's size, remove it.", { text: found });
  const isDoubtful = (isSize && width > 1) || isShortOpening(first, rows.slice(1));
  return { rows, warnings: isDoubtful ? [{ line: opening.line, message }] : [] };
}

/** Whether numbers above a wider rectangle could be a size with a slip in it, or half of one. */
function isShortOpening(numbers: readonly number[], rest: readonly GridLine[]): boolean {
  const sides = [widthOf(rest), rest.length];
  const isWider = rest.length > 1 && isRectangle(rest) && widthOf(rest) > numbers.length;
  return isWider && numbers.some((number) => sides.includes(number));
}

function numbersIn({ text }: GridLine): number[] {
  return (text.length > LONGEST_SIZE_LINE ? [] : (SIZE.exec(text)?.slice(1) ?? []))
    .filter(Boolean)
    .map(Number);
}
