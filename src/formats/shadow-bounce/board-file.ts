import { msg } from '../../i18n/translatable';
import { type Board, type BoardPeg, MOST_PEGS } from '../../rules/shadow-bounce/board';
import { CORE_CONTENT, type Content } from '../../rules/shadow-bounce/content';
import { goalOn } from '../../rules/shadow-bounce/goals';
import { pegsThatCanSagOff } from '../../rules/shadow-bounce/hanging-pegs';
import { isPartlyOffField } from '../../rules/shadow-bounce/motion';
import { punctuationFaults } from '../full-width';
import type { BoardReading } from '../game-format';
import { type Diagnostic, locate, MOST_FAULTS_LISTED, quote, refuse, suggestAnotherGame } from '../refusal';
import type { Table } from '../table';
import { type Row, readTable } from '../table';
import { boardName, lossWarnings, readBoardText, type TextLine } from '../text';
import { boardFaults } from './board-faults';
import { findPegRows, holdsPeg } from './columns';
import { extrasWith } from './extras';
import { type KnownCells, readPegRow } from './peg-row';
import { readSettings } from './read-settings';
import { settingsWith } from './settings';

interface Contents {
  readonly board: Board;
  readonly placed: readonly PlacedPeg[];
  readonly doubts: readonly Diagnostic[];
}

interface PlacedPeg {
  readonly row: Row;
  readonly peg: BoardPeg;
  /** The row's cells that are not notes. */
  readonly values: readonly string[];
}

const SAG_WARNING = msg('once struck, this peg can come to rest below the field; shorten its cord.');
/** Reading stops here, which leaves ample room for titles and headers. */
const MOST_ROWS = 5 * MOST_PEGS;
/** A number such as 1,010: just over one, or a thousand and ten? Both are on the field. */
const MAYBE_THOUSANDS = /^1[,.]0[0-2]\d$/;
/** A line of a grid, or of positions alone. */
const ONLY_CELLS = /^[\d.PESH\s,;"]*$/i;
const NO_TYPES = msg('found no peg types; expected a peg on each line, such as blue_peg,100,200.');

/** Reads a board file. Unless it states a name, the board has the file's. Throws a `Refusal` that lists the faults by line. */
export function readBoard(file: string, bytes: Uint8Array, content = CORE_CONTENT): BoardReading<Board> {
  const { board, placed, doubts } = readContents(file, bytes, content);
  const { pegs } = board;
  if (!pegs.some(({ colour }) => colour === 'blue')) {
    const message =
      pegs.length === 0
        ? msg('found no pegs; expected at least one blue peg, such as blue_peg,100,200.')
        : msg('found only grey pegs; expected at least one blue peg, such as blue_peg,100,200.');
    throw refuse(file, [{ message }]);
  }
  const lineOf = (id: number): number | undefined => placed[id]?.row.line;
  const faults = boardFaults(pegs, content.kinds).map(({ id, message }) => ({
    line: lineOf(id),
    message,
  }));
  if (faults.length > 0) throw refuse(file, faults);
  const sagging = pegsThatCanSagOff(pegs).map((id) => ({ line: lineOf(id), message: SAG_WARNING }));
  const warnings = [...doubts, ...findWarnings(placed), ...sagging, ...goalWarnings(board)];
  return { board, warnings: warnings.map((warning) => locate(file, warning)) };
}

/** Reads a board that need not be playable, such as a draft or what was copied. Only its settings give warnings. */
export function readLooseBoard(file: string, bytes: Uint8Array): BoardReading<Board> {
  const { board, doubts } = readContents(file, bytes, CORE_CONTENT);
  return { board, warnings: doubts.map((warning) => locate(file, warning)) };
}

function goalWarnings(board: Board): Diagnostic[] {
  const played = goalOn(board)?.id;
  if (board.goal === undefined || board.goal === played) return [];
  return [
    {
      message: msg('the board has no peg for the goal {stated}, so its goal is {played}.', {
        stated: board.goal,
        played: String(played),
      }),
    },
  ];
}

function readContents(file: string, bytes: Uint8Array, content: Content): Contents {
  return readBoardText(file, bytes, (lines) => contentsOf(file, lines, content));
}

function contentsOf(file: string, lines: readonly TextLine[], { kinds, powers }: Content): Contents {
  const table = readTable(lines, holdsPeg, MOST_ROWS);
  const placed = readPegs(file, table, { kinds, extras: extrasWith(kinds) });
  const firstPegLine = placed[0]?.row.line ?? Number.POSITIVE_INFINITY;
  const { settings, warnings } = readSettings(lines, firstPegLine, table.separator, settingsWith(powers));
  const board = { name: boardName(file), pegs: placed.map(({ peg }) => peg), ...settings };
  return { board, placed, doubts: warnings };
}

function readPegs(file: string, table: Table, known: KnownCells): PlacedPeg[] {
  if (table.rows.length > 1 && table.rows.every(({ text }) => ONLY_CELLS.test(text)))
    throw refuse(file, [{ message: suggestAnotherGame(NO_TYPES) }]);
  const { columns, rows, faults: headerFaults } = findPegRows(table.rows, known.extras);
  if (headerFaults.length > 0) throw refuse(file, headerFaults);
  const placed: PlacedPeg[] = [];
  const faults: Diagnostic[] = [];
  for (const row of rows) {
    const reading = readPegRow(row, columns, table.separator, known);
    const values = row.cells.filter((_, column) => !columns.notes.has(column));
    if (Array.isArray(reading)) {
      const messages = [...punctuationFaults(values.join(table.separator)), ...reading];
      faults.push(...messages.map((message) => ({ line: row.line, message })));
    } else placed.push({ row, peg: reading, values });
    if (placed.length > MOST_PEGS) {
      faults.push({ line: row.line, message: msg('this peg is over the limit of 2,000 pegs for a board.') });
    }
    if (faults.length > MOST_FAULTS_LISTED || placed.length > MOST_PEGS) break;
  }
  if (faults.length === 0 && table.isCut)
    faults.push({ message: msg('the file has too many rows for the limit of 2,000 pegs for a board.') });
  if (faults.length > 0) throw refuse(file, faults);
  return placed;
}

function findWarnings(placed: readonly PlacedPeg[]): Diagnostic[] {
  const lineAtSpot = new Map<string, number>();
  return placed.flatMap(({ row, peg, values }) => {
    const { line } = row;
    const spot = `(${peg.x}, ${peg.y})`;
    const twin = lineAtSpot.get(spot);
    lineAtSpot.set(spot, twin ?? line);
    const doubts = [
      ...(twin === undefined
        ? []
        : [msg('the peg at {spot} is at the same spot as the one on line {line}.', { spot, line: twin })]),
      ...(isPartlyOffField(peg) ? [msg('the peg at {spot} is partly off the field.', { spot })] : []),
      ...values
        .filter((cell) => MAYBE_THOUSANDS.test(cell))
        .map((cell) => msg('read {cell} as a decimal, not as thousands.', { cell: quote(cell) })),
    ].map((message) => ({ line, message }));
    // These take negative numbers, and what was lost may have been a dash.
    return peg.angle || peg.bend || peg.slide || peg.orbit ? [...doubts, ...lossWarnings(row)] : doubts;
  });
}
