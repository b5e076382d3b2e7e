import type { Colour, Painter } from '../../../render/painter';
import { nearestOnSegment } from '../../../rules/geometry';
import { STANDARD_SIZES } from '../../../rules/shadow-bounce/board';
import type { Peg } from '../../../rules/shadow-bounce/state';
import type { Tuning } from '../../../rules/shadow-bounce/tuning';
import { thicknessOf } from '../../../rules/shapes';
import type { Vector } from '../../../rules/vector';
import { between, distance } from '../../../rules/vector';
import type { LightPreview } from '../../../sim/shadow-bounce/light-preview';
import { GLOWS } from '../../effects/glows';
import { legsOf, paintLine } from './paint-lines';

const MARK_MARGIN = 6;
const LINK_DOT_SPACING = 13;
const LINK_PIXELS_PER_SECOND = 40;
/** The share of its brightness that a beam keeps once it can destroy no more. */
const SPENT_OPACITY = 0.3;

/** What a preview needs of a board: its pegs by id, and how far a flash reaches. */
export interface PreviewedBoard {
  readonly pegs: readonly Pick<Peg, 'at' | 'outline'>[];
  readonly tuning: Pick<Tuning, 'flashRadius'>;
}

/** Marks what light would take, and draws its beams and its way to further lanterns. */
export function paintLightPreview(
  painter: Painter,
  { pegs, tuning }: PreviewedBoard,
  { flashes, beams, taken }: LightPreview,
  now: number,
): void {
  const mark = (id: number, colour: Colour, margin: number): void => {
    const peg = pegs[id];
    // A ring round the whole of a long brick would lie over its neighbours.
    if (peg) painter.ring({ at: peg.at, radius: thicknessOf(peg.outline) / 2 + margin, colour });
  };
  for (const id of taken) mark(id, GLOWS.lamp, MARK_MARGIN);
  for (const { path, firstSpared } of beams)
    paintBeam(painter, path, pegs[firstSpared ?? -1]?.at, { thickness: 0.4, opacity: 0.9 });
  for (const { lantern, reached } of flashes) {
    const at = pegs[lantern]?.at;
    if (!at) continue;
    painter.ring({ at, radius: tuning.flashRadius, colour: GLOWS.lamp, opacity: 0.3, behind: true });
    painter.backlight({ at, radius: 1.4 * tuning.flashRadius, colour: GLOWS.lamp, opacity: 0.4 });
    for (const id of reached) {
      // A double ring tells a lantern that would be lit from a peg that would be taken.
      for (const rings of [1, 2]) mark(id, GLOWS.white, rings * MARK_MARGIN);
      paintLink(painter, at, pegs[id]?.at ?? at, now);
    }
  }
}

/** Paints a beam. It is faint from where it meets `spared`, the first peg that it is too weak to destroy. */
export function paintBeam(
  painter: Painter,
  path: readonly Vector[],
  spared: Vector | undefined,
  { thickness, opacity }: { readonly thickness: number; readonly opacity: number },
): void {
  const [strong, spent] = splitNear(path, spared);
  paintLine(painter, strong, { name: 'beam', thickness, opacity, shine: 1 });
  paintLine(painter, spent, {
    name: 'beam',
    thickness: thickness / 2,
    opacity: SPENT_OPACITY * opacity,
    shine: 1,
  });
}

/** A path in two parts, cut where it comes nearest to a point. */
function splitNear(
  path: readonly Vector[],
  point: Vector | undefined,
): [readonly Vector[], readonly Vector[]] {
  if (!point) return [path, []];
  const cuts = legsOf(path).map(([from, to], leg) => ({ leg, at: nearestOnSegment(from, to, point) }));
  const { leg, at } = cuts.reduce((best, cut) =>
    distance(cut.at, point) < distance(best.at, point) ? cut : best,
  );
  return [
    [...path.slice(0, leg + 1), at],
    [at, ...path.slice(leg + 1)],
  ];
}

function paintLink(painter: Painter, from: Vector, to: Vector, now: number): void {
  const span = distance(from, to);
  const clearance = STANDARD_SIZES.round + 2 * MARK_MARGIN;
  const first = clearance + ((now * LINK_PIXELS_PER_SECOND) % LINK_DOT_SPACING);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  for (let along = first; along < span - clearance; along += LINK_DOT_SPACING)
    painter.shard({
      at: between(from, to, along / span),
      radius: 2,
      stretch: 2.2,
      angle,
      colour: GLOWS.lamp,
    });
}
