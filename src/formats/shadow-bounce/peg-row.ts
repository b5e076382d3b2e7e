import { anyOf, msg, type Translatable } from '../../i18n/translatable';
import { FIELD } from '../../rules/field';
import type { BoardPeg, Extras } from '../../rules/shadow-bounce/board';
import type { PegKind } from '../../rules/shadow-bounce/kinds/kind';
import { quote } from '../refusal';
import type { Row } from '../table';
import { type Columns, isNumeric, otherCells } from './columns';
import { type Extra, extraNamed, readExtra } from './extras';
import { extrasFault } from './peg-faults';
import { pegTypeFault, readPegType } from './peg-type';

const EXTENT = { x: FIELD.width, y: FIELD.height } as const;

/** The kinds of peg that a file may name, and the extras that follow from them. */
export interface KnownCells {
  readonly kinds: readonly PegKind[];
  readonly extras: readonly Extra[];
}

/** Reads one row as a peg, or lists what is wrong with it. */
export function readPegRow(
  { cells, text }: Row,
  columns: Columns,
  separator: string,
  known: KnownCells,
): BoardPeg | Translatable[] {
  const typeCell = cells[columns.type] ?? '';
  const type = readPegType(typeCell);
  if (!type && cells.length === 1) {
    const example = ['blue_peg', 100, 200].join(separator === '\t' ? '<tab>' : separator);
    return [
      msg('found {text}; expected a peg such as {example}, or a comment that starts with #.', {
        text: quote(text.trim()),
        example,
      }),
    ];
  }
  const x = readCoordinate('x', cells[columns.x] ?? '', separator);
  const y = readCoordinate('y', cells[columns.y] ?? '', separator);
  const others = otherCells(cells, columns, known.extras);
  const extras = readExtras(others, separator, known.extras);
  const faults = [
    ...(type ? [] : [pegTypeFault(typeCell)]),
    ...[x, y].filter((coordinate) => typeof coordinate !== 'number'),
    ...extraCellFaults(
      others.filter((cell) => !extraNamed(cell, known.extras)),
      separator,
    ),
    ...extras.faults,
  ];
  const isPeg = type && typeof x === 'number' && typeof y === 'number' && faults.length === 0;
  if (!isPeg) return faults;
  const peg = { ...type, x, y, ...extras.found };
  const fault = extrasFault(peg, known.kinds);
  return fault ? [fault] : peg;
}

/** Extras come out in one order however they were written, so that equal boards have equal digests. */
function readExtras(
  cells: readonly string[],
  separator: string,
  extras: readonly Extra[],
): { found: Extras; faults: Translatable[] } {
  const found: Extras = {};
  const faults: Translatable[] = [];
  for (const extra of extras) {
    const [cell, again] = cells.filter((each) => extraNamed(each, extras) === extra);
    if (cell === undefined) continue;
    const { name, examples } = extra;
    const field = separator === ',' && cell.includes(',') ? null : readExtra(extra, cell);
    const forms = examples.map((numbers) => (numbers.length > 0 ? `${name}=${numbers.join(' ')}` : name));
    if (!field)
      faults.push(
        msg('found {cell}; expected a cell such as {example}.', { cell: quote(cell), example: anyOf(forms) }),
      );
    if (again !== undefined) faults.push(msg('found {extra} twice; expected it once.', { extra: name }));
    Object.assign(found, field);
  }
  return { found, faults };
}

/** A coordinate, or the reason why the cell is not one. */
function readCoordinate(axis: 'x' | 'y', cell: string, separator: string): number | Translatable {
  const max = EXTENT[axis];
  if (cell === '') return msg('{axis} is missing; expected a number from 0 to {max}.', { axis, max });
  if (!isNumeric(cell))
    return msg('found {cell} for {axis}; expected a number from 0 to {max}.', {
      cell: quote(cell),
      axis,
      max,
    });
  if (separator === ',' && cell.includes(',')) {
    return msg(
      "found {cell} for {axis}; expected no comma in a number, as commas separate this file's cells.",
      { cell: quote(cell), axis },
    );
  }
  const value = Number(cell.replace(',', '.').replace('−', '-'));
  if (value >= 0 && value <= max) return Math.abs(value);
  return msg(
    'found {cell} for {axis}, which puts the centre outside the field; expected a number from 0 to {max}.',
    { cell: quote(cell), axis, max },
  );
}

function extraCellFaults(extras: readonly string[], separator: string): Translatable[] {
  if (extras.length === 0) return [];
  const fault = msg('found the extra {cells}; expected only a type, x, y and extras such as angle=30.', {
    cells: quote(extras.join(separator)),
  });
  const mayBeDecimals = separator === ',' && extras.every(isNumeric);
  return [mayBeDecimals ? msg('{fault} Write decimals with a point, as in 100.5.', { fault }) : fault];
}
