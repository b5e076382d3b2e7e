import { halfSize, type Shape } from '../bodies';
import { FIELD } from '../field';

/** The three outlines that a peg can have. */
export type PegShape = 'round' | 'horizontal' | 'vertical';

/** Each peg's true size. */
export const PEG_SHAPES: Readonly<Record<PegShape, Shape>> = {
  round: { kind: 'circle', radius: 16 },
  horizontal: { kind: 'box', width: 32, height: 24 },
  vertical: { kind: 'box', width: 24, height: 32 },
};

/** The most pegs that a board may have. */
export const MOST_PEGS = 2000;

/** A peg as its author placed it. The game picks the red and green ones. */
export interface BoardPeg {
  readonly colour: 'blue' | 'grey';
  readonly shape: PegShape;
  readonly x: number;
  readonly y: number;
}

/** A peg's true outline. */
export function pegShape({ shape }: Pick<BoardPeg, 'shape'>): Shape {
  return PEG_SHAPES[shape];
}

/** Whether some of a peg lies outside the field. */
export function isPartlyOffField(peg: BoardPeg): boolean {
  const half = halfSize(pegShape(peg));
  return peg.x < half.x || peg.y < half.y || peg.x > FIELD.width - half.x || peg.y > FIELD.height - half.y;
}

/** A layout of pegs, with at least one blue. It never changes, so states may share it. */
export interface Board {
  readonly name: string;
  readonly pegs: readonly BoardPeg[];
}
