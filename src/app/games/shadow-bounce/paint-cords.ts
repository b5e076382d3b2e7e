import type { Colour, Painter } from '../../../render/painter';
import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { ropesOf } from '../../../rules/shadow-bounce/hanging-pegs';
import type { Vector } from '../../../rules/vector';
import { between, distance } from '../../../rules/vector';
import { paintLine } from './paint-lines';

/** Where a peg on a cord is drawn, and how far its edge is from its centre, or 0 if only a knot is left. */
export type CordStop = (id: number) => { readonly at: Vector; readonly radius: number };

const TWINE: Colour = [0.95, 0.78, 0.5];
const KNOT_RADIUS = 2.6;
const HOOK_RADIUS = 4;

/** Paints a board's cords and ropes, from edge to edge of the pegs on them, with a knot for each that has gone. */
export function paintCords(painter: Painter, pegs: readonly BoardPeg[], stopOf: CordStop, opacity = 1): void {
  const string = (stops: readonly ReturnType<CordStop>[]): void => {
    stops.forEach(({ at, radius }, index) => {
      if (radius === 0) painter.dot({ at, radius: KNOT_RADIUS, colour: TWINE, opacity, behind: true });
      const next = stops[index + 1];
      const span = next ? distance(at, next.at) : 0;
      if (!next || span <= radius + next.radius) return;
      const ends = [between(at, next.at, radius / span), between(next.at, at, next.radius / span)];
      paintLine(painter, ends, { name: 'cord', tint: TWINE, opacity: 0.8 * opacity, shine: 0.3 });
    });
  };
  pegs.forEach(({ hang }, id) => {
    if (!hang) return;
    painter.ring({ at: hang, radius: HOOK_RADIUS, colour: TWINE, opacity, behind: true });
    string([{ at: hang, radius: HOOK_RADIUS }, stopOf(id)]);
  });
  for (const rope of ropesOf(pegs)) string(rope.map(stopOf));
}
