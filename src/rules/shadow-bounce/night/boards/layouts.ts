import { FIELD } from '../../../field';
import { type Border, GARLAND } from './borders';
import { type Curve, circle, line } from './curves';
import { type Drawing, flipped, type Motif, moved } from './strokes';

/** The motifs of one board. Two ornaments alternate, where a layout has room for both. */
export interface Cast {
  readonly centrepiece: Motif;
  readonly ornament: Motif;
  readonly secondOrnament: Motif;
  readonly upright: Motif;
  readonly border: Border;
}

/** A motif in its place on the field. Pegs that mirror each other in `axis` are lit alike. */
export interface Part {
  readonly name: string;
  readonly drawing: Drawing;
  readonly axis: number;
}

/** Places a cast. The centrepiece comes first, and then the part that the board is also named after. */
export type Layout = (cast: Cast) => readonly Part[];

/** The x of the launcher, which most layouts mirror in. */
export const MIDDLE = FIELD.width / 2;

const EVENING: readonly Layout[] = [
  // A gate.
  ({ centrepiece, upright }) => [at(centrepiece, MIDDLE, 420, 1.25), twice(at(upright, 125, 440, 1.15))],
  // Four corners.
  ({ centrepiece, ornament, secondOrnament }) => [
    at(centrepiece, MIDDLE, 420, 1.2),
    twice(at(ornament, 150, 305, 1.15)),
    twice(at(secondOrnament, 150, 565, 1.15)),
  ],
  // A bowl.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 378, 1.08),
    twice(at(ornament, 150, 340, 1.25)),
    following(border, line(70, 530, 954, 530, -64)),
  ],
  // Brackets.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 420, 1.08),
    twice(following(border, circle(286, 112, 270, MIDDLE, 420))),
    twice(at(ornament, 106, 420, 0.92)),
  ],
  // Off to one side.
  ({ centrepiece, upright }) => [
    at(centrepiece, 300, 425, 1.22),
    at(upright, 672, 390, 1.1),
    at(upright, 890, 465, 1.1),
  ],
];

const MIDNIGHT: readonly Layout[] = [
  // An arch.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 474, 1.04),
    following(border, line(90, 400, 934, 400, 108)),
    twice(at(ornament, 170, 550, 1.3)),
  ],
  // A stage.
  ({ centrepiece, upright, border }) => [
    at(centrepiece, MIDDLE, 440, 1.18),
    twice(at(upright, 140, 506, 0.9)),
    twice(
      following([centrepiece, upright].some(hasPendants) ? border : GARLAND, line(60, 226, 320, 176, -70)),
    ),
  ],
  // Wings.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 410, 1.1),
    twice(following(border, line(58, 240, 280, 320, -30))),
    twice(following(border, line(52, 380, 262, 430, -30))),
    twice(at(ornament, 170, 580, 1.2)),
  ],
  // A diagonal.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 420, 1.1),
    at(ornament, 156, 310, 1.35),
    at(ornament, 868, 540, 1.35),
    following(border, line(60, 480, 340, 660, -50)),
    following(border, line(684, 182, 964, 362, 50)),
  ],
  // An orbit.
  ({ centrepiece, ornament, secondOrnament }) => [
    at(centrepiece, MIDDLE, 420, 1.05),
    twice(at(ornament, 225, 245, 1)),
    twice(at(ornament, 225, 600, 1)),
    twice(at(secondOrnament, 118, 422, 1.05)),
  ],
];

const SMALL_HOURS: readonly Layout[] = [
  // Twins.
  ({ centrepiece, ornament }) => [
    { ...twice(at(centrepiece, 252, 390, 1.05)), name: `${centrepiece.name}s` },
    at(ornament, MIDDLE, 610, 0.92),
  ],
  // A colonnade.
  ({ centrepiece, upright, border }) => [
    at(centrepiece, MIDDLE, 378, 1.1),
    twice(at(upright, 150, 396, 1.02)),
    following(border, line(50, 658, 974, 658)),
  ],
  // A hill.
  ({ centrepiece, ornament, secondOrnament, border }) => [
    at(centrepiece, MIDDLE, 358, 1),
    twice(at(ornament, 205, 270, 1.1)),
    twice(at(secondOrnament, 135, 485, 1.1)),
    following(border, line(60, 660, 964, 660, 26)),
  ],
  // Parent and child.
  ({ centrepiece, border }) => [
    at(centrepiece, 290, 432, 1.2),
    at(centrepiece, 795, 350, 0.9),
    following(border, line(590, 626, 966, 610, -40)),
  ],
  // A halo.
  ({ centrepiece, upright, border }) => [
    at(centrepiece, MIDDLE, 420, 0.98),
    twice(at(upright, 116, 440, 1.05)),
    twice(following(border, circle(262, 130, 270, MIDDLE, 420))),
  ],
];

/** The layouts of each third of the night, which get fuller. */
export const LAYOUTS: readonly (readonly Layout[])[] = [EVENING, MIDNIGHT, SMALL_HOURS];

function hasPendants({ drawing }: Motif): boolean {
  return drawing.some(({ pen }) => pen === 'pendant');
}

function at({ name, drawing }: Motif, x: number, y: number, scale: number): Part {
  return { name, drawing: moved(drawing, { x, y, angle: 0 }, scale), axis: x };
}

function following({ name, draw }: Border, curve: Curve): Part {
  return { name, drawing: draw(curve), axis: curve.x };
}

function twice({ name, drawing }: Part): Part {
  return { name, drawing: [...drawing, ...flipped(drawing, MIDDLE)], axis: MIDDLE };
}
