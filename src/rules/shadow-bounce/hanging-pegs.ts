import type { Bob, Cord, Cords } from '../cords';
import { allCords } from '../cords';
import { FIELD } from '../field';
import { radiusOf } from '../shapes';
import { distance, type Vector, ZERO } from '../vector';
import { type BoardPeg, pegShape, STANDARD_SIZES } from './board';
import { boardPegById, pegById, standingPegs } from './pegs';
import type { Peg, State } from './state';

/** The most pegs that may hang or be on ropes on one board. */
export const MOST_HANGING_PEGS = 200;

/** The highest number that a rope can have. */
export const MOST_ROPES = 9;

/** Whether a peg hangs by a cord or is on a rope, if only as a fixed end. */
export function isHanging({ hang, rope }: BoardPeg): boolean {
  return hang !== undefined || rope !== undefined;
}

/** The ids of the pegs on each rope, in file order. */
export function ropesOf(pegs: readonly BoardPeg[]): number[][] {
  const ropes = new Map<number, number[]>();
  pegs.forEach(({ rope }, id) => {
    if (rope !== undefined) ropes.set(rope, [...(ropes.get(rope) ?? []), id]);
  });
  return [...ropes.values()];
}

/** A board's cords, each at rest where the board puts it, or null if it has none. `isSolid` is whether balls strike a peg. */
export function cordsOf(
  pegs: readonly BoardPeg[],
  isSolid: (id: number) => boolean = () => true,
): Cords | null {
  const bobs = (ids: readonly number[]): Bob[] =>
    ids.map((id) => bobOf(pegs[id] as BoardPeg, id, isSolid(id)));
  const resting = [
    ...pegs.flatMap(({ hang }, id) => (hang ? [stringUp(hang, bobs([id]), null)] : [])),
    ...ropesOf(pegs).flatMap((rope) => {
      const [first, ...others] = bobs(rope);
      const last = others.pop();
      return first && last ? [stringUp(first.at, others, last.at)] : [];
    }),
  ];
  return resting.length > 0 ? { resting, swinging: [] } : null;
}

/** For each cord that is long enough to hang below the field, the peg in its middle. */
export function pegsThatCanSagOff(pegs: readonly BoardPeg[]): number[] {
  return allCords(cordsOf(pegs)).flatMap(({ start, bobs, end, lengths }) => {
    const span = lengths.reduce((sum, length) => sum + length);
    const across = end ? end.x - start.x : 0;
    // A rope is at its lowest when it is pulled into a V.
    const lowest = end
      ? (start.y + end.y + Math.sqrt(Math.max(0, span * span - across * across))) / 2
      : start.y + span;
    return lowest > FIELD.height ? (bobs[Math.floor(bobs.length / 2)]?.id ?? []) : [];
  });
}

/** Whether any peg is swinging. */
export function isSwinging({ cords }: State): boolean {
  return cords !== null && cords.swinging.length > 0;
}

/** Puts each swinging peg, or the knot that it has left, where physics has moved it. */
export function moveHangingPegs(state: State, cords: Cords): void {
  state.cords = cords;
  for (const { bobs } of cords.swinging) for (const { id, at } of bobs) pegById(state, id).at = at;
}

/** The standing pegs that hang or are on ropes. */
export function hangingPegs(state: State): Peg[] {
  return standingPegs(state).filter(({ id }) => isHanging(boardPegById(state, id)));
}

/** A peg's weight goes by its area. */
function bobOf(peg: BoardPeg, id: number, isSolid: boolean): Bob {
  const shape = pegShape(peg);
  const size = radiusOf(shape) / STANDARD_SIZES.round;
  const at = { x: peg.x, y: peg.y };
  return { id, shape: isSolid ? shape : null, weight: size * size, at, velocity: ZERO, impulse: ZERO };
}

function stringUp(start: Vector, bobs: readonly Bob[], end: Vector | null): Cord {
  const points = [...bobs.map(({ at }) => at), ...(end ? [end] : [])];
  const lengths = points.map((point, index) => distance(points[index - 1] ?? start, point));
  return { start, bobs, end, lengths, stillTicks: 0 };
}
