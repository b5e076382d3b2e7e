import type { Shape } from '../bodies';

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

/** A layout of pegs, with at least one blue. It never changes, so states may share it. */
export interface Board {
  readonly name: string;
  readonly pegs: readonly BoardPeg[];
}
