import type { Colour, Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import { twistOn } from '../../../../rules/shadow-bounce/night/twists';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Vector } from '../../../../rules/vector';

type Weather = (painter: Painter, now: number) => void;

const AIR: Colour = [0.75, 0.85, 1];
/** What drifts wraps round this far outside the field. */
const MARGIN = 260;
/** Steps of these shares of the field scatter points evenly, with no rows. */
const SCATTER = { x: 0.7548777, y: 0.5698403 };
const MOSS_SPACING = 34;

/** The twists that show in the air or on the walls. The others show on the pegs. */
const WEATHER: Readonly<Record<string, Weather>> = {
  gale(painter, now) {
    for (const at of drifting(44, { x: 420, y: 0 }, now))
      painter.shard({ at, radius: 1.5, stretch: 46, colour: AIR, opacity: 0.4, behind: true });
  },
  'heavy-air'(painter, now) {
    for (const at of drifting(110, { x: 0, y: 520 }, now))
      painter.shard({
        at,
        radius: 1.4,
        stretch: 18,
        angle: Math.PI / 2,
        colour: AIR,
        opacity: 0.4,
        behind: true,
      });
  },
  mist(painter, now) {
    for (const at of drifting(22, { x: 16, y: 0 }, now))
      painter.backlight({ at, radius: 80, stretch: 3.2, colour: AIR, opacity: 0.32 });
  },
  moss(painter) {
    for (let tuft = 0; tuft * MOSS_SPACING < FIELD.height; tuft++) {
      const size = 1 + ((tuft * SCATTER.x) % 1);
      for (const side of [-1, 1]) {
        const at = { x: FIELD.width / 2 + side * (FIELD.width / 2 - 8 * size), y: tuft * MOSS_SPACING };
        painter.sprite({ name: 'moss', at, size, angle: (-side * Math.PI) / 2 });
      }
    }
  },
};

/** Paints the twist of the board in play, if it has one. */
export function paintTwist(painter: Painter, { seed, board }: State, now: number): void {
  WEATHER[twistOn(seed, board)?.id ?? '']?.(painter, now);
}

/** Scattered points, each moving at its own share of a velocity, in pixels a second. */
function drifting(count: number, velocity: Vector, now: number): Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const seconds = now * (0.6 + 0.1 * (index % 7));
    const along = (axis: 'x' | 'y', side: number): number => {
      const margin = velocity[axis] === 0 ? 0 : MARGIN;
      const span = side + 2 * margin;
      return ((index * SCATTER[axis] * span + velocity[axis] * seconds) % span) - margin;
    };
    return { x: along('x', FIELD.width), y: along('y', FIELD.height) };
  });
}
