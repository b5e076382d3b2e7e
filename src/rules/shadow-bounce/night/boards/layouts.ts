import { FIELD } from '../../../field';
import { type Border, GARLAND, PEARLS, RIBBONS } from './borders';
import { type Curve, circle, line } from './curves';
import { type Drawing, flipped, type Motif, moved } from './strokes';
import { RIPPLES } from './surrounds';

/** The motifs of one board. Two ornaments alternate, where a layout has room for both. */
export interface Cast {
  readonly centrepiece: Motif;
  readonly ornament: Motif;
  readonly secondOrnament: Motif;
  readonly upright: Motif;
  readonly rays: Motif;
  readonly border: Border;
  readonly plainBorder: Border;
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
  ({ centrepiece, ornament, plainBorder }) => [
    at(centrepiece, MIDDLE, 420, 1.08),
    twice(following(plainBorder, circle(288, 96, 270, MIDDLE, 420))),
    twice(at(ornament, 106, 420, 0.92)),
  ],
  // Off to one side.
  ({ centrepiece, upright }) => [
    at(centrepiece, 300, 425, 1.22),
    at(upright, 672, 390, 1.1),
    at(upright, 890, 465, 1.1),
  ],
  // A cluster.
  ({ centrepiece, ornament, secondOrnament }) => [
    at(centrepiece, 290, 420, 1.2),
    at(ornament, 690, 272, 1.2),
    at(ornament, 690, 568, 1.2),
    at(secondOrnament, 876, 420, 1.25),
  ],
  // Pedestals.
  ({ centrepiece, ornament, plainBorder }) => [
    at(centrepiece, MIDDLE, 410, 1.18),
    twice(at(ornament, 146, 400, 1.35)),
    twice(following(plainBorder, line(56, 566, 270, 620, -50))),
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
  ({ centrepiece, upright, plainBorder }) => [
    at(centrepiece, MIDDLE, 440, 1.18),
    twice(at(upright, 140, 506, 0.9)),
    twice(
      following(
        [centrepiece, upright].some(hasPendants) ? plainBorder : GARLAND,
        line(60, 226, 320, 176, -70),
      ),
    ),
  ],
  // Wings.
  ({ centrepiece, ornament }) => [
    at(centrepiece, MIDDLE, 420, 1.1),
    twice(at(ornament, 170, 584, 1.2)),
    twice(following(RIBBONS, line(64, 196, 286, 270, -36))),
    twice(following(PEARLS, line(58, 290, 250, 350, -32))),
    twice(following(RIBBONS, line(70, 384, 250, 426, -28))),
  ],
  // A sunrise.
  ({ centrepiece, rays }) => [at(centrepiece, MIDDLE, 470, 1.02), at(rays, MIDDLE, 470, 1)],
  // A diagonal.
  ({ centrepiece, ornament, plainBorder }) => [
    at(centrepiece, MIDDLE, 420, 1.12),
    at(ornament, 156, 310, 1.35),
    at(ornament, 868, 530, 1.35),
    following(plainBorder, line(60, 460, 350, 656, -56)),
    following(plainBorder, line(964, 380, 674, 184, -56)),
  ],
  // An orbit.
  ({ centrepiece, ornament, secondOrnament }) => [
    at(centrepiece, MIDDLE, 420, 1.05),
    twice(at(ornament, 225, 245, 1)),
    twice(at(ornament, 225, 600, 1)),
    twice(at(secondOrnament, 118, 422, 1.05)),
  ],
  // A fountain.
  ({ centrepiece, ornament }) => [
    at(centrepiece, MIDDLE, 400, 1.12),
    twice(at(ornament, 156, 290, 1.2)),
    twice(following(PEARLS, line(58, 500, 250, 460, 50))),
    twice(following(RIBBONS, line(70, 590, 280, 540, 50))),
    twice(following(PEARLS, line(110, 670, 330, 626, 50))),
  ],
  // A shore.
  ({ centrepiece, upright, border }) => [
    at(centrepiece, 280, 386, 1.1),
    at(upright, 660, 386, 1.05),
    at(upright, 876, 420, 0.9),
    following(border, line(50, 658, 974, 658)),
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
    at(centrepiece, MIDDLE, 368, 1.02),
    twice(at(ornament, 205, 270, 1.1)),
    twice(at(secondOrnament, 135, 485, 1.1)),
    following(border, line(60, 660, 964, 660, 20)),
  ],
  // Parent and child.
  ({ centrepiece, ornament, secondOrnament }) => [
    at(centrepiece, 290, 432, 1.15),
    at(ornament, 690, 604, 0.92),
    at(secondOrnament, 890, 604, 0.92),
    at(centrepiece, 790, 332, 0.8),
  ],
  // Ripples.
  ({ centrepiece, plainBorder }) => [
    at(centrepiece, MIDDLE, 420, 1.06),
    twice(at(RIPPLES, MIDDLE, 420, 1)),
    twice(following(plainBorder, circle(448, 52, 270, MIDDLE, 420))),
  ],
  // A halo.
  ({ centrepiece, upright, plainBorder }) => [
    at(centrepiece, MIDDLE, 420, 1),
    twice(at(upright, 114, 440, 1.02)),
    twice(following(plainBorder, circle(268, 126, 270, MIDDLE, 420))),
  ],
  // A lens.
  ({ centrepiece, ornament, border }) => [
    at(centrepiece, MIDDLE, 420, 0.93),
    twice(at(ornament, 150, 420, 1.25)),
    following(border, line(150, 266, 874, 266, 54)),
    following(border, line(874, 574, 150, 574, 54)),
  ],
  // An avenue.
  ({ centrepiece, upright, ornament }) => [
    at(centrepiece, MIDDLE, 420, 0.98),
    twice(at(upright, 104, 440, 0.95)),
    twice(at(ornament, 262, 244, 0.95)),
    twice(at(ornament, 262, 600, 0.95)),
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
