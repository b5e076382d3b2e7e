import * as v from 'valibot';
import { t } from '../i18n/translate';
import { EMPTY_CELL, type GridBoard, LARGEST_GRID } from '../rules/grid-board';
import { boardNameSchema } from './board-identity';
import { namedInOrder } from './built-in';
import type { BoardReader } from './game-format';
import { type Alphabet, hasTarget } from './grid-alphabet';

/** The parts of a game's format that follow from its alphabet. */
export interface GridFormat {
  readonly boardSchema: v.GenericSchema<unknown, GridBoard>;
  loadReader(): Promise<BoardReader<GridBoard>>;
}

/** How grids of an alphabet are read and checked. */
export function gridFormat(alphabet: Alphabet): GridFormat {
  const row = new RegExp(`^[${EMPTY_CELL}${alphabet.cells}]{1,${LARGEST_GRID.columns}}$`);
  return {
    boardSchema: v.object({
      name: boardNameSchema,
      rows: v.pipe(
        v.array(
          v.pipe(
            v.string(),
            v.regex(row, () => t('an unknown cell, or too many')),
          ),
        ),
        v.maxLength(LARGEST_GRID.rows, () => t('too many rows')),
        v.everyItem(
          ({ length }, _, [first]) => length === first?.length,
          () => t('rows of different lengths'),
        ),
        v.check(
          (rows) => hasTarget(rows, alphabet),
          () => t('nothing to destroy'),
        ),
      ),
    }),
    async loadReader() {
      const { readGrid } = await import('./grid-file');
      return (file, bytes) => readGrid(file, bytes, alphabet);
    },
  };
}

/** Our own grids, from their texts by path. */
export function builtInGrids(files: Readonly<Record<string, string>>): GridBoard[] {
  return namedInOrder(files).map(([name, text]) => ({
    name,
    rows: text.replaceAll('.', EMPTY_CELL).trim().split(/\s+/),
  }));
}
