import type { Colour, Painter } from '../../render/painter';
import { between, distance, type Vector } from '../../rules/vector';

const HALF_WIDTH = 1.6;

/** Paints a ball's route as a line of dashes, one for each tick, that fades towards its end. */
export function paintRoute(painter: Painter, route: readonly Vector[], colour: Colour): void {
  route.forEach((to, index) => {
    const from = route[index - 1] ?? to;
    painter.glow({
      form: 'dot',
      at: between(from, to, 0.5),
      radius: HALF_WIDTH,
      stretch: Math.max(1, (0.42 * distance(from, to)) / HALF_WIDTH),
      angle: Math.atan2(to.y - from.y, to.x - from.x),
      colour,
      opacity: Math.min(1, 3 * (1 - index / route.length)),
    });
  });
}
