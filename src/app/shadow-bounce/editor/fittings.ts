import { Refusal } from '../../../formats/refusal';
import type { PegType } from '../../../formats/shadow-bounce/exact-form';
import { FASTEST_PEG, LIMITS } from '../../../formats/shadow-bounce/extras';
import type { BoardPeg, Course } from '../../../rules/shadow-bounce/board';
import { topSpeed } from '../../../rules/shadow-bounce/motion';
import type { Vector } from '../../../rules/vector';
import { centreOf } from '../../../sim/shadow-bounce/analysis/analyse';
import { changed, chosenPegs, type Layout } from './edits';

const FITTING: PegType = { colour: 'grey', shape: 'round' };

/** A peg of another type. It stops being a bumper or a portal, and a round one has no angle. */
export function retyped({ bumper: _bumper, portal: _portal, ...peg }: BoardPeg, type: PegType): BoardPeg {
  return turnedTo({ ...peg, ...type }, peg.angle ?? 0);
}

/** A brick at an angle, to the whole degree and within a quarter turn each way. A round peg has none. */
export function turnedTo({ angle: _angle, ...peg }: BoardPeg, degrees: number): BoardPeg {
  const angle = Math.round(degrees - 180 * Math.round(degrees / 180));
  return angle === 0 || peg.shape === 'round' ? peg : { ...peg, angle };
}

/** Makes the selection bumpers. */
export function asBumpers(layout: Layout): Layout {
  return changed(layout, (peg) => ({ ...retyped(peg, FITTING), bumper: true }));
}

/** Makes two selected pegs a pair of portals, with the lowest number that is free. Throws a `Refusal` for any other count. */
export function asPortals(layout: Layout): Layout {
  if (layout.chosen.length !== 2) throw new Refusal(['Portals come in pairs, so select two pegs.']);
  const used = new Set(
    layout.pegs.map(({ portal }, id) => (layout.chosen.includes(id) ? undefined : portal)),
  );
  let portal: number = LIMITS.portal.min;
  while (used.has(portal) && portal < LIMITS.portal.max) portal += 1;
  return changed(layout, (peg) => ({ ...retyped(peg, FITTING), portal }));
}

/** Sets the selection sliding. */
export function sliding(layout: Layout, slide: Course): Layout {
  return paced(layout, slide.seconds, (peg, seconds) => ({ ...stilled(peg), slide: { ...slide, seconds } }));
}

/** Sets the selection orbiting its own middle, or a lone peg a point `offset` away. */
export function orbiting(layout: Layout, offset: Vector, seconds: number): Layout {
  const middle = centreOf(layout.pegs, layout.chosen);
  const { x, y } = layout.chosen.length > 1 ? middle : { x: middle.x + offset.x, y: middle.y + offset.y };
  return paced(layout, seconds, (peg, slowed) => ({ ...stilled(peg), orbit: { x, y, seconds: slowed } }));
}

/** A peg that does not move. */
export function stilled({ slide: _slide, orbit: _orbit, ...peg }: BoardPeg): BoardPeg {
  return peg;
}

/** Gives every selected peg one time for its round: the one asked for, or longer if any would be too fast. */
function paced(layout: Layout, seconds: number, move: (peg: BoardPeg, seconds: number) => BoardPeg): Layout {
  const needed = Math.max(
    ...chosenPegs(layout).map((peg) => Math.ceil(topSpeed(move(peg, 1)) / FASTEST_PEG)),
    LIMITS.seconds.min,
  );
  const time = (seconds < 0 ? -1 : 1) * Math.max(Math.abs(seconds), needed);
  return changed(layout, (peg) => move(peg, time));
}
