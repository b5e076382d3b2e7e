import { Refusal } from '../../../../formats/refusal';
import { COURSE_SECONDS, FASTEST_PEG, tightestBend } from '../../../../formats/shadow-bounce/peg-faults';
import type { PegType } from '../../../../formats/shadow-bounce/type-names';
import { msg } from '../../../../i18n/translatable';
import { type BoardPeg, type Course, STANDARD_SIZES } from '../../../../rules/shadow-bounce/board';
import { kindValue, type PegKind, shapesOf } from '../../../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../../../rules/shadow-bounce/kinds/table';
import { topSpeed } from '../../../../rules/shadow-bounce/motion';
import type { Vector } from '../../../../rules/vector';
import { centreOf } from '../../../../sim/shadow-bounce/analysis/analyse';
import type { KindLook } from '../kinds/look';
import { changed, chosenPegs, type Layout, removed } from './edits';
import { rounded } from './rounding';

/** A peg of another type. It stops being of a special kind, and keeps the extras that the type can have. */
export function retyped(peg: BoardPeg, { colour, shape }: PegType): BoardPeg {
  const plain = { ...reshaped(peg, shape), colour };
  for (const { name } of KINDS) Reflect.deleteProperty(plain, name);
  return colour === 'blue' ? plain : targeted(plain, false);
}

/** A peg that is or is not a target. Only a blue one can be. */
export function targeted({ target: _target, ...peg }: BoardPeg, isTarget: boolean): BoardPeg {
  return isTarget && peg.colour === 'blue' ? { ...peg, target: true } : peg;
}

/** A brick at an angle within a quarter turn each way, which for a bent one may mean the other bend. A round peg has none. */
export function turnedTo({ angle: _angle, ...peg }: BoardPeg, degrees: number): BoardPeg {
  if (peg.shape === 'round') return peg;
  const halfTurns = Math.round(degrees / 180);
  const angle = rounded(degrees - 180 * halfTurns);
  return {
    ...peg,
    ...(angle === 0 ? {} : { angle }),
    ...(peg.bend && halfTurns % 2 !== 0 ? { bend: -peg.bend } : {}),
  };
}

/** A peg's radius, or a brick's width and height. */
export function sizeOf({ size, shape }: BoardPeg): number | Vector {
  return size ?? STANDARD_SIZES[shape];
}

/** A peg of another size. The standard one is left unsaid, and a bend eases if it must. */
export function resized({ size: _size, ...peg }: BoardPeg, size: number | Vector): BoardPeg {
  const isStandard = JSON.stringify(size) === JSON.stringify(STANDARD_SIZES[peg.shape]);
  return bent(isStandard ? peg : { ...peg, size }, peg.bend ?? 0);
}

/** A brick bent to a radius, or as tightly as it can be. With 0 it is straight. */
export function bent({ bend: _bend, ...peg }: BoardPeg, radius: number): BoardPeg {
  if (radius === 0 || peg.shape === 'round') return peg;
  return { ...peg, bend: Math.sign(radius) * Math.max(Math.abs(radius), tightestBend(peg)) };
}

/** Makes the selection pegs of a kind. A pair gets the lowest free number, and throws a `Refusal` unless it is two pegs. */
export function asKind(layout: Layout, { kind }: KindLook): Layout {
  if (kind.pairs && layout.chosen.length !== 2)
    throw new Refusal([msg('These come in pairs, so select two pegs.')]);
  const used = new Set(removed(layout).pegs.map((peg) => kindValue(peg, kind)));
  let pair = 1;
  while (used.has(pair) && pair < (kind.pairs ?? 0)) pair += 1;
  return changed(layout, (peg) => ofKind(peg, kind, kind.pairs ? pair : true));
}

/** A peg of a kind. It keeps its shape if the kind comes in that. */
export function ofKind(peg: BoardPeg, kind: PegKind, value: number | true = true): BoardPeg {
  const shape = shapesOf(kind).includes(peg.shape) ? peg.shape : kind.type.shape;
  return { ...retyped(peg, { ...kind.type, shape }), [kind.name]: value };
}

/** Sets the selection sliding. */
export function sliding(layout: Layout, slide: Course): Layout {
  return paced(layout, slide.seconds, (peg, seconds) => ({ ...stilled(peg), slide: { ...slide, seconds } }));
}

/** Sets the selection orbiting its own middle, or a lone peg a point `offset` away. */
export function orbiting(layout: Layout, offset: Course): Layout {
  const middle = centreOf(layout.pegs, layout.chosen);
  const { x, y } = layout.chosen.length > 1 ? middle : { x: middle.x + offset.x, y: middle.y + offset.y };
  return paced(layout, offset.seconds, (peg, seconds) => ({ ...stilled(peg), orbit: { x, y, seconds } }));
}

/** A peg that does not slide, orbit or hang. */
export function stilled({
  slide: _slide,
  orbit: _orbit,
  hang: _hang,
  rope: _rope,
  ...peg
}: BoardPeg): BoardPeg {
  return peg;
}

/** Gives every selected peg one time for its round: the one asked for, or longer if any would be too fast. */
function paced(layout: Layout, seconds: number, move: (peg: BoardPeg, seconds: number) => BoardPeg): Layout {
  const needed = Math.max(
    ...chosenPegs(layout).map((peg) => Math.ceil(topSpeed(move(peg, 1)) / FASTEST_PEG)),
    COURSE_SECONDS.min,
  );
  const time = (seconds < 0 ? -1 : 1) * Math.max(Math.abs(seconds), needed);
  return changed(layout, (peg) => move(peg, time));
}

/** A straight brick turns to stand or lie the other way. A bent one keeps its outline, so that its row stays whole. */
function reshaped(peg: BoardPeg, shape: BoardPeg['shape']): BoardPeg {
  if (shape === peg.shape) return peg;
  const { size, angle = 0, bend, hang: _hang, rope: _rope, ...plain } = peg;
  if (shape === 'round' || peg.shape === 'round') return { ...plain, shape };
  const brick = {
    ...plain,
    shape,
    ...(typeof size === 'object' ? { size: { x: size.y, y: size.x } } : {}),
    ...(bend ? { bend } : {}),
  };
  const quarterTurn = shape === 'vertical' ? 90 : -90;
  return turnedTo(brick, bend ? angle + quarterTurn : angle);
}
