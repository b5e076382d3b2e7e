import { Refusal } from '../../../../formats/refusal';
import { msg } from '../../../../i18n/translatable';
import { FIELD, isOnField } from '../../../../rules/field';
import { type BoardPeg, MOST_PEGS, pegShape, STANDARD_SIZES } from '../../../../rules/shadow-bounce/board';
import { halfSize } from '../../../../rules/shapes';
import { add, clamp, subtract, type Vector } from '../../../../rules/vector';
import { onField } from '../../../ui/field-places';
import { appended } from './rope-numbers';
import { rounded } from './rounding';

/** Pegs, and the places among them of those that are selected. Every edit takes one of these and gives another. */
export interface Layout {
  readonly pegs: readonly BoardPeg[];
  readonly chosen: readonly number[];
}

/** Which side of the selection to line up on: -1 for the left or top, 0 for the middle, 1 for the right or bottom. */
export type Side = -1 | 0 | 1;

/** A peg this close to another is at the same spot. */
const SAME_SPOT = 3;
/** Finer than this is the dust of arithmetic. */
const EXACT_DECIMALS = 6;
const MOST_PASTE_STEPS = 20;

/** The selected pegs. */
export function chosenPegs({ pegs, chosen }: Layout): BoardPeg[] {
  return chosen.flatMap((id) => pegs[id] ?? []);
}

/** A peg's mirror image across the upright line at `axis`. */
export function mirrored(peg: BoardPeg, axis = FIELD.width / 2): BoardPeg {
  const { angle, slide, orbit, bend, hang } = peg;
  return {
    ...peg,
    x: exact(2 * axis - peg.x),
    ...(angle ? { angle: -angle } : {}),
    // A vertical brick bends to one side, and a horizontal one up or down.
    ...(bend && peg.shape === 'vertical' ? { bend: -bend } : {}),
    ...(hang ? { hang: { x: exact(2 * axis - hang.x), y: hang.y } } : {}),
    ...(slide ? { slide: { ...slide, x: 0 - slide.x } } : {}),
    ...(orbit ? { orbit: { x: exact(2 * axis - orbit.x), y: orbit.y, seconds: -orbit.seconds } } : {}),
  };
}

/**
 * Adds pegs and selects them, leaving out any that are off the field or on another's spot, but none from the middle of a
 * rope. Throws a `Refusal` past a limit.
 */
export function added({ pegs }: Layout, more: readonly BoardPeg[]): Layout {
  const taken = [...pegs];
  const isFree = more.map((peg) => {
    const fits = isOnField(peg) && !taken.some((other) => areAtSameSpot(other, peg));
    if (fits) checkCount(taken.push(peg));
    return fits;
  });
  const isMidRope = ({ rope }: BoardPeg, index: number): boolean => {
    const isKept = (other: BoardPeg, at: number): boolean => other.rope === rope && isFree[at] === true;
    return rope !== undefined && more.findLastIndex(isKept) > index && more.findIndex(isKept) < index;
  };
  const all = appended(
    pegs,
    more.filter((peg, index) => isFree[index] || isMidRope(peg, index)),
  );
  checkCount(all.length);
  return { pegs: all, chosen: [...all.keys()].slice(pegs.length) };
}

/** Adds copies of pegs where they are, or while any spot is taken, a `step` further on. */
export function pasted(
  layout: Layout,
  copies: readonly BoardPeg[],
  step: (copies: Layout) => Layout,
): Layout {
  const taken = new Set(layout.pegs.map(spotOf));
  let loose: Layout = { pegs: copies, chosen: [...copies.keys()] };
  for (let tries = 0; tries < MOST_PASTE_STEPS && loose.pegs.some((peg) => taken.has(spotOf(peg))); tries++) {
    loose = step(loose);
  }
  checkCount(layout.pegs.length + copies.length);
  return {
    pegs: appended(layout.pegs, loose.pegs),
    chosen: loose.chosen.map((id) => id + layout.pegs.length),
  };
}

/** Deletes the selection. */
export function removed({ pegs, chosen }: Layout): Layout {
  const gone = new Set(chosen);
  return { pegs: pegs.filter((_, id) => !gone.has(id)), chosen: [] };
}

/** Changes each selected peg. */
export function changed({ pegs, chosen }: Layout, change: (peg: BoardPeg, id: number) => BoardPeg): Layout {
  const picked = new Set(chosen);
  return { pegs: pegs.map((peg, id) => (picked.has(id) ? change(peg, id) : peg)), chosen };
}

/** Moves the selection as one, as far as keeps every centre and anchor on the field. */
export function moved(layout: Layout, by: Vector): Layout {
  const allowed = (axis: 'x' | 'y', extent: number): number => {
    const [least, most] = span(placesOf(layout).map((at) => at[axis]));
    return clamp(by[axis], -least, extent - most);
  };
  const x = allowed('x', FIELD.width);
  const y = allowed('y', FIELD.height);
  return changed(layout, (peg) => placed(peg, { x: peg.x + x, y: peg.y + y }));
}

/** Turns the selection over from left to right, where it stands. */
export function flipped(layout: Layout): Layout {
  const [least, most] = span(placesOf(layout).map(({ x }) => x));
  return changed(layout, (peg) => {
    const image = mirrored(peg, (least + most) / 2);
    return placed(image, image);
  });
}

/** Lines up the selection's edges, or its centres. */
export function aligned(layout: Layout, axis: 'x' | 'y', side: Side): Layout {
  const reach = (peg: BoardPeg): number => side * halfSize(pegShape(peg))[axis];
  const [least, most] = span(chosenPegs(layout).map((peg) => peg[axis] + reach(peg)));
  const line = side === 0 ? Math.round((least + most) / 2) : side < 0 ? least : most;
  return changed(layout, (peg) => placed(peg, { ...peg, [axis]: line - reach(peg) }));
}

/** Evens out the gaps between the selection's outermost two. Pegs of the standard sizes count as alike, to keep to a grid. */
export function distributed(layout: Layout, axis: 'x' | 'y'): Layout {
  const reach = (peg: BoardPeg): number =>
    peg.size === undefined ? STANDARD_SIZES.round : halfSize(pegShape(peg))[axis];
  const inOrder = chosenPegs(layout).sort((a, b) => a[axis] - b[axis]);
  const packed = new Map<BoardPeg, { rank: number; offset: number }>();
  let offset = 0;
  inOrder.forEach((peg, rank) => {
    const previous = inOrder[rank - 1];
    if (previous) offset += reach(previous) + reach(peg);
    packed.set(peg, { rank, offset });
  });
  const [least, most] = span(inOrder.map((peg) => peg[axis]));
  const gap = (most - least - offset) / Math.max(1, inOrder.length - 1);
  return changed(layout, (peg) => {
    const place = packed.get(peg) ?? { rank: 0, offset: 0 };
    return placed(peg, { ...peg, [axis]: least + Math.round(place.offset + gap * place.rank) });
  });
}

/** A peg at another place, free of rounding dust. Its orbit goes with it, and its anchor as far as the field's edge. */
export function carried(peg: BoardPeg, to: Vector): BoardPeg {
  const at = exactPlace(to);
  const follow = (point: Vector): Vector => exactPlace(add(point, subtract(at, peg)));
  const { orbit, hang } = peg;
  return {
    ...peg,
    ...at,
    ...(orbit ? { orbit: { ...orbit, ...follow(orbit) } } : {}),
    ...(hang ? { hang: onField(follow(hang)) } : {}),
  };
}

/** A peg at the nearest place on the field. */
function placed(peg: BoardPeg, to: Vector): BoardPeg {
  return carried(peg, onField(to));
}

/** The selection's centres and anchors. */
function placesOf(layout: Layout): Vector[] {
  return chosenPegs(layout).flatMap((peg) => [peg, peg.hang ?? peg]);
}

function areAtSameSpot(a: Vector, b: Vector): boolean {
  return Math.abs(a.x - b.x) < SAME_SPOT && Math.abs(a.y - b.y) < SAME_SPOT;
}

function exactPlace({ x, y }: Vector): Vector {
  return { x: exact(x), y: exact(y) };
}

function exact(value: number): number {
  return rounded(value, EXACT_DECIMALS);
}

function checkCount(pegs: number): void {
  if (pegs > MOST_PEGS)
    throw new Refusal([
      msg('That would pass the limit of {most, number} pegs for a board.', { most: MOST_PEGS }),
    ]);
}

/** The least and the greatest of some numbers. */
export function span(values: readonly number[]): [least: number, most: number] {
  return [Math.min(...values), Math.max(...values)];
}

/** A place to the nearest pixel, as a key. */
export function spotOf({ x, y }: Vector): string {
  // Halves round away from the middle, so that mirror images stay so.
  const fromMiddle = x - FIELD.width / 2;
  return `${Math.sign(fromMiddle) * Math.round(Math.abs(fromMiddle))} ${Math.round(y)}`;
}
