import type { Colour, Light, Piece } from '../../render/painter';
import { randomBetween } from '../../rules/random';
import { addScaled, type Vector } from '../../rules/vector';
import { easeOut } from './easing';
import type { Effect } from './effects';

/** How a burst of shards flies. Speeds are in pixels a second. */
export interface Burst {
  readonly at: Vector;
  readonly colour: Colour;
  readonly count: number;
  readonly speed: number;
  readonly size?: number;
  readonly seconds?: number;
  /** Added to every shard's velocity. */
  readonly drift?: Vector;
}

const FLASH_SECONDS = 0.1;
const SHARD_FALL = 170;
const STILL: Vector = { x: 0, y: 0 };

/** A struck piece's last moment: white-hot and swelling, then gone. */
export function flash(piece: Omit<Piece, 'scale' | 'flash'>): Effect {
  return {
    seconds: FLASH_SECONDS,
    paint: (painter, progress) =>
      painter.piece({ ...piece, scale: 1 + 0.3 * easeOut(progress), flash: 0.6 + 0.4 * progress }),
  };
}

/** A soft glow that dies away. */
export function bloom(at: Vector, radius: number, colour: Colour, seconds: number): Effect {
  return {
    seconds,
    paint: (painter, progress) =>
      painter.glow({ form: 'halo', at, radius, colour, opacity: (1 - progress) ** 2 }),
  };
}

/** A ring that races out to `radius` and fades. */
export function ring(at: Vector, radius: number, colour: Colour, seconds: number): Effect {
  return {
    seconds,
    paint: (painter, progress) =>
      painter.glow({
        form: 'ring',
        at,
        radius: radius * (0.35 + 0.65 * easeOut(progress)),
        colour,
        opacity: 1 - progress * progress,
      }),
  };
}

/** Splinters that fly out, tumble, slow down and fall. */
export function shards({ at, colour, count, speed, size = 3, seconds = 0.7, drift = STILL }: Burst): Effect {
  const pieces = Array.from({ length: count }, (_, index) => {
    const heading = ((index + Math.random()) / count) * 2 * Math.PI;
    const direction = { x: Math.cos(heading), y: Math.sin(heading) };
    return {
      heading,
      velocity: addScaled(drift, direction, speed * randomBetween(Math.random, 0.35, 1)),
      spin: randomBetween(Math.random, -7, 7),
      radius: size * randomBetween(Math.random, 0.6, 1.3),
    };
  });
  return {
    seconds,
    paint(painter, progress) {
      const coasted = (easeOut(progress) * seconds) / 3;
      const fallen = { x: at.x, y: at.y + (SHARD_FALL * (progress * seconds) ** 2) / 2 };
      for (const { heading, velocity, spin, radius } of pieces) {
        painter.glow({
          form: 'shard',
          at: addScaled(fallen, velocity, coasted),
          radius: radius * (1 - 0.6 * progress),
          stretch: 2,
          angle: heading + spin * progress,
          colour,
          opacity: 1.3 * (1 - progress * progress),
        });
      }
    },
  };
}

/** A figure that pops up, rises and fades. */
export function floatingLabel(text: string, at: Vector, size: number, colour: Colour): Effect {
  return {
    seconds: 1,
    paint: (painter, progress) =>
      painter.label({
        text,
        at: { x: at.x, y: at.y - 8 - 30 * easeOut(progress) },
        size: size * (0.6 + 0.4 * easeOut(progress * 6)),
        colour,
        opacity: Math.min(1, 3 * (1 - progress)),
      }),
  };
}

/** A lamp that dies away, so that its shadows do not vanish at a stroke. */
export function afterglow(light: Light, seconds: number): Effect {
  return {
    seconds,
    paint: (painter, progress) => painter.light({ ...light, strength: light.strength * (1 - progress) ** 2 }),
  };
}
