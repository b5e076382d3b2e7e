import { formatNumber } from '../../i18n/intl';
import type { Colour, Glow, Label, Light, Piece } from '../../render/painter';
import { randomBetween } from '../../rules/random';
import { addScaled, type Vector, ZERO } from '../../rules/vector';
import { easeOut } from './easing';
import type { Effect } from './effect-queue';
import { GLOWS, paler } from './glows';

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

/** A round effect, and how long it lasts. */
type Pulse = Pick<Glow, 'at' | 'radius' | 'colour'> & { readonly seconds: number };

const FLASH_SECONDS = 0.1;
const SHARD_FALL = 170;

/** A struck piece's last moment: white-hot and swelling, then gone. */
export function flash(piece: Piece): Effect {
  return {
    seconds: FLASH_SECONDS,
    paint: (painter, progress) =>
      painter.piece({ ...piece, scale: 1 + 0.3 * easeOut(progress), flash: 0.6 + 0.4 * progress }),
  };
}

/** A soft glow that dies away. */
export function bloom({ at, radius, colour, seconds }: Pulse): Effect {
  return {
    seconds,
    paint: (painter, progress) => painter.halo({ at, radius, colour, opacity: (1 - progress) ** 2 }),
  };
}

/** A ring that races out to `radius` and fades. */
export function ring({ at, radius, colour, seconds }: Pulse): Effect {
  return {
    seconds,
    paint(painter, progress) {
      const reached = radius * (0.35 + 0.65 * easeOut(progress));
      painter.ring({ at, radius: reached, colour, opacity: 1 - progress * progress });
    },
  };
}

/** Splinters that fly out, tumble, slow down and fall. */
export function shards({ at, colour, count, speed, size = 3, seconds = 0.7, drift = ZERO }: Burst): Effect {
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
        painter.shard({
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

/** A figure that pops up `above` a place, rises and fades. Its colour is a glow's, made pale. */
export function floatingLabel({ text, at, size, colour, above = 0 }: Label & { above?: number }): Effect {
  return {
    seconds: 1,
    paint: (painter, progress) =>
      painter.label({
        text,
        at: { x: at.x, y: at.y - above - 8 - 30 * easeOut(progress) },
        size: size * (0.6 + 0.4 * easeOut(progress * 6)),
        colour: paler(colour),
        opacity: Math.min(1, 3 * (1 - progress)),
      }),
  };
}

/** A lamp that dies away, so that its shadows do not vanish at a stroke. */
export function afterglow({ seconds, ...light }: Light & { readonly seconds: number }): Effect {
  return {
    seconds,
    paint: (painter, progress) => painter.light({ ...light, strength: light.strength * (1 - progress) ** 2 }),
  };
}

/** The rings and sparks of a blast. */
export function explosion(at: Vector, radius: number): Effect[] {
  return [
    ring({ at, radius: radius + 16, colour: GLOWS.lamp, seconds: 0.4 }),
    ring({ at, radius: radius * 1.7, colour: GLOWS.fire, seconds: 0.55 }),
    shards({ at, colour: GLOWS.fire, count: 22, speed: 250 + radius * 6, size: 3.5 }),
  ];
}

/** A piece's end: its flash, a ring, shards, and the points that it was worth. */
export function shatter(piece: Piece, glow: Colour, points: number, isSpecial: boolean): Effect[] {
  const { at } = piece;
  return [
    flash(piece),
    bloom({ at, radius: 80, colour: glow, seconds: 0.45 }),
    ring({ at, radius: isSpecial ? 58 : 36, colour: glow, seconds: isSpecial ? 0.45 : 0.3 }),
    shards({ at, colour: glow, count: isSpecial ? 16 : 10, speed: isSpecial ? 440 : 320 }),
    floatingLabel({ text: formatNumber(points), at, size: isSpecial ? 30 : 21, colour: glow }),
  ];
}

/** A strike on metal. */
export function clang(at: Vector): Effect[] {
  return [
    ring({ at, radius: 30, colour: GLOWS.lamp, seconds: 0.25 }),
    bloom({ at, radius: 40, colour: GLOWS.lamp, seconds: 0.2 }),
  ];
}

/** The end of a board's last target. It takes over as the lamp from the balls, which vanish. */
export function lastBurst(at: Vector): Effect[] {
  return [
    afterglow({ at, strength: 1, heat: 0.5, spread: 1.1, seconds: 1.2 }),
    ring({ at, radius: 150, colour: GLOWS.ruby, seconds: 0.6 }),
    ring({ at, radius: 260, colour: GLOWS.lamp, seconds: 0.9 }),
    shards({ at, colour: GLOWS.lamp, count: 30, speed: 700, seconds: 1 }),
  ];
}
