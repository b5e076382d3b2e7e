import { Refusal } from '../../../../formats/refusal';
import { COURSE_SECONDS, FASTEST_PEG } from '../../../../formats/shadow-bounce/peg-faults';
import type { PegType } from '../../../../formats/shadow-bounce/type-names';
import type { BoardPeg, Course } from '../../../../rules/shadow-bounce/board';
import { kindValue } from '../../../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../../../rules/shadow-bounce/kinds/table';
import { topSpeed } from '../../../../rules/shadow-bounce/motion';
import { centreOf } from '../../../../sim/shadow-bounce/analysis/analyse';
import type { KindLook } from '../kinds/look';
import { changed, chosenPegs, type Layout, removed } from './edits';

/** A peg of another type. It stops being of a special kind, and a round one has no angle. */
export function retyped(peg: BoardPeg, type: PegType): BoardPeg {
  const plain = { ...peg, ...type };
  for (const { name } of KINDS) Reflect.deleteProperty(plain, name);
  return turnedTo(plain, peg.angle ?? 0);
}

/** A brick at an angle, to the whole degree and within a quarter turn each way. A round peg has none. */
export function turnedTo({ angle: _angle, ...peg }: BoardPeg, degrees: number): BoardPeg {
  const angle = Math.round(degrees - 180 * Math.round(degrees / 180));
  return angle === 0 || peg.shape === 'round' ? peg : { ...peg, angle };
}

/** Makes the selection pegs of a kind. A pair gets the lowest free number, and throws a `Refusal` unless it is two pegs. */
export function asKind(layout: Layout, { kind, tool }: KindLook): Layout {
  if (kind.pairs && layout.chosen.length !== 2)
    throw new Refusal([`${tool} come in pairs, so select two pegs.`]);
  const used = new Set(removed(layout).pegs.map((peg) => kindValue(peg, kind)));
  let pair = 1;
  while (used.has(pair) && pair < (kind.pairs ?? 0)) pair += 1;
  return changed(layout, (peg) => ({ ...retyped(peg, kind.type), [kind.name]: kind.pairs ? pair : true }));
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

/** A peg that does not move. */
export function stilled({ slide: _slide, orbit: _orbit, ...peg }: BoardPeg): BoardPeg {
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
