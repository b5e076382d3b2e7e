import type { Board, BoardPeg } from '../../rules/shadow-bounce/board';
import { extraNamed, readExtra, writeExtras } from './extras';

/** A peg's colour and shape, which its type names. */
export type PegType = Pick<BoardPeg, 'colour' | 'shape'>;

const TYPES: readonly PegType[] = (['blue', 'grey'] as const).flatMap((colour) =>
  (['round', 'horizontal', 'vertical'] as const).map((shape) => ({ colour, shape })),
);

/** The six types, by the names that we write. */
export const PEG_TYPES: ReadonlyMap<string, PegType> = new Map(TYPES.map((type) => [typeName(type), type]));

/** A type as we write it, such as `blue_peg_horizontal`. */
export function typeName({ colour, shape }: PegType): string {
  return shape === 'round' ? `${colour}_peg` : `${colour}_peg_${shape}`;
}

/** Reads one of our own files, which tests hold to the exact form. Players' files need `readBoard`. */
export function readExactBoard(name: string, text: string): Board {
  const pegs = text
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [typeCell = '', x, y, ...cells] = line.split(',');
      const type = PEG_TYPES.get(typeCell);
      const extras = cells.map((cell) => readExtra(extraNamed(cell) ?? 'angle', cell));
      if (!type || extras.includes(null))
        throw new SyntaxError(`The board ${name} is not in the exact form, at "${line}".`);
      return Object.assign({ ...type, x: Number(x), y: Number(y) }, ...extras) as BoardPeg;
    });
  return { name, pegs };
}

/** Pegs in the exact form. It has no title, and no cell that a spreadsheet could take for a formula. */
export function writeExactPegs(pegs: readonly BoardPeg[]): string {
  return pegs.map((peg) => `${[typeName(peg), peg.x, peg.y, ...writeExtras(peg)]}\n`).join('');
}
