import type { Shape } from '../shapes';
import { arc } from '../shapes';
import { direction } from '../trigonometry';
import type { Vector } from '../vector';

/** The colours that a peg can have in play. */
export type PegColour = 'blue' | 'red' | 'green' | 'grey';

/** The three outlines that a peg can have. */
export type PegShape = 'round' | 'horizontal' | 'vertical';

/** The size of a peg that states none. */
export const STANDARD_SIZES = {
  round: 16,
  horizontal: { x: 32, y: 24 },
  vertical: { x: 24, y: 32 },
} as const;

/** The built-in scenes that a board can stand in. */
export const SCENES = ['rooftops', 'forest', 'garden', 'carnival', 'tides', 'mirrors', 'eclipse'] as const;

/** A scene's name in a board file. */
export type SceneId = (typeof SCENES)[number];

/** The most pegs that a board may have. */
export const MOST_PEGS = 2000;

/** A to-and-fro of `x` and `y` each way from a peg's place, or a circle round the point `x`, `y`. */
export interface Course extends Vector {
  /** For one whole round. An orbit goes clockwise, or the other way if this is negative. */
  readonly seconds: number;
}

/** What any peg may have beyond its type and place. A peg of one of the `KINDS` also has a field of that name. */
export interface Extras {
  /** Degrees clockwise by which a brick is turned. */
  readonly angle?: number;
  readonly slide?: Course;
  readonly orbit?: Course;
  /** A round peg's radius, or a brick's width and height. */
  readonly size?: number | Vector;
  /** The radius of the ring that a brick is a piece of. The centre is below it, or right of a vertical one, unless this is negative. */
  readonly bend?: number;
  /** Whether it is red. If any peg of a board is, no other is. */
  readonly target?: true;
  /** The point that it hangs from. */
  readonly hang?: Vector;
  /** The number of the rope that it is on. */
  readonly rope?: number;
}

/** A peg as its author placed it. The game picks the red and green ones. */
export interface BoardPeg extends Extras {
  readonly colour: 'blue' | 'grey';
  readonly shape: PegShape;
  readonly x: number;
  readonly y: number;
}

/** What a board can say of itself, beside its name. */
export interface BoardSettings {
  readonly author?: string;
  readonly scene?: SceneId;
  /** These four count only in a mode that `usesBoardSettings`. */
  readonly shots?: number;
  readonly par?: number;
  readonly power?: string;
  /** Whether its pegs show only near a lamp. That changes what a player knows, and no rule. */
  readonly isDark?: boolean;
  /** These two count only in a trick shot. The goal is the id of a row in `GOALS`. */
  readonly goal?: string;
  readonly hint?: string;
}

/** A layout of pegs, with at least one blue. It never changes, so states may share it. */
export interface Board extends BoardSettings {
  readonly name: string;
  readonly pegs: readonly BoardPeg[];
  /** Adventure's own boards have a world from 0, which gives their scene. */
  readonly world?: number;
}

/** A peg's true outline. */
export function pegShape({
  shape,
  angle,
  size = STANDARD_SIZES[shape],
  bend,
}: Omit<BoardPeg, 'colour' | 'x' | 'y'>): Shape {
  if (typeof size === 'number') return { kind: 'circle', radius: size };
  // A vertical brick bends along its height.
  if (bend && shape === 'vertical') return arc(size.y, size.x, bend, direction((angle ?? 0) - 90));
  if (bend) return arc(size.x, size.y, bend, direction(angle ?? 0));
  const upright = { kind: 'box', width: size.x, height: size.y } as const;
  return angle ? { ...upright, axis: direction(angle) } : upright;
}
