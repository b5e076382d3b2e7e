// The lines from an upgrade's act to the pegs that it took.

import type { Colour } from '../../../../render/painter';
import type { Peg } from '../../../../rules/shadow-bounce/state';
import { add, between, distance, subtract, type Vector } from '../../../../rules/vector';
import { easeOut } from '../../../effects/easing';
import type { Effect } from '../../../effects/effect-queue';
import { paintStreak } from '../../../effects/lamp';
import { SHADE_GLOW } from '../kinds/shade';
import { PEG_FINISHES } from '../palette';
import { paintDisc } from './night-sprites';

/** A tendril reaches its peg after `reachSeconds`, and has drawn it into the dark after `seconds`. */
export const TENDRIL = {
  reachSeconds: 0.25,
  seconds: 0.75,
  beadSpacing: 4,
  rootRadius: 9,
  tipRadius: 4,
  sway: 16,
};

const TRACE_SECONDS = 0.55;
const DARK: Colour = [0.02, 0, 0.05];
const FRINGE = { width: 22, opacity: 0.6 };
const POOL_RADIUS = 21;

/** A thin line that darts to a peg and rings it. */
export function trace(from: Vector, to: Vector, colour: Colour): Effect {
  return {
    seconds: TRACE_SECONDS,
    paint(painter, progress) {
      const opacity = 1 - progress * progress;
      const [tail, head] = [between(from, to, progress * progress), between(from, to, easeOut(3 * progress))];
      paintStreak(painter, tail, head, { radius: 5, colour, opacity: 1.6 * opacity });
      painter.ring({ at: to, radius: 21, colour, opacity });
    },
  };
}

/** A dark, winding arm with a violet fringe. It grows to a peg, and swallows it in a pool of dark. */
export function tendril(from: Vector, { at: to, outline, colour }: Peg): Effect {
  const beads = beadsBetween(from, to);
  return {
    seconds: TENDRIL.seconds,
    paint(painter, progress) {
      const reached = (progress * TENDRIL.seconds) / TENDRIL.reachSeconds;
      const left = Math.min(1, 2 * (1 - progress));
      const pool = { at: to, radius: POOL_RADIUS * easeOut(reached - 1) };
      const parts = [...beads.slice(0, Math.ceil(reached * beads.length)), ...(reached > 1 ? [pool] : [])];
      if (reached < 2) painter.piece({ at: to, shape: outline, finish: PEG_FINISHES[colour] });
      for (const { at, radius } of parts) {
        // Every fringe is behind every arm, so that arms which cross are one shadow.
        painter.backlight({
          at,
          radius: (radius + FRINGE.width) * left,
          colour: SHADE_GLOW,
          opacity: FRINGE.opacity,
        });
        paintDisc(painter, radius * left, { at, tint: DARK });
      }
    },
  };
}

function beadsBetween(from: Vector, to: Vector): { at: Vector; radius: number }[] {
  const length = distance(from, to);
  const count = Math.ceil(length / TENDRIL.beadSpacing);
  const way = subtract(to, from);
  return Array.from({ length: count }, (_, index) => {
    const share = index / count;
    const aside = (TENDRIL.sway * Math.sin(2 * Math.PI * share)) / length;
    return {
      at: add(between(from, to, share), { x: -way.y * aside, y: way.x * aside }),
      radius: TENDRIL.rootRadius + (TENDRIL.tipRadius - TENDRIL.rootRadius) * share,
    };
  });
}
