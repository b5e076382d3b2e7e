import type { Glow, Light, Painter } from '../../render/painter';
import { UNSEEN } from '../../render/painter';
import { PASSING_CASTERS } from '../../render/shadow-chooser';
import type { Shape } from '../../rules/shapes';
import { between, distance, type Vector } from '../../rules/vector';
import { GLOWS } from './glows';
import type { Trail } from './trails';

/** A ball, as it is drawn. Its game's sprites must include `ball` and `fireBall`. */
export interface Lamp {
  /** Its place, then its earlier places from newest to oldest. */
  readonly trail: Trail;
  readonly heading: Vector;
  readonly radius: number;
  readonly fire: boolean;
  /** Whether it is passing through things. */
  readonly isFaded: boolean;
  /** How many balls there are. */
  readonly company: number;
  /** The width of its pool of light, and its share of full strength, where they are not the usual. */
  readonly spread?: number;
  readonly brightness?: number;
}

/** The radius of the ball in its sprite. */
const SPRITE_RADIUS = 12;

const HALO_RADIUS = 90;
const FADED_OPACITY = 0.45;
const SHARING = 0.7;
/** Above the field the pool widens, so that a high ball does not leave the board in the dark. */
const HIGH_LAMP = { spreadPerPixel: 1 / 400, mostHeight: 400 };

/** The lamp that a ball carries. A fire ball's is hotter, and flickers a little. */
export function ballLight(at: Vector, fire: boolean, now: number): Light {
  const flicker = 0.035 * (Math.sin(now * 13) + Math.sin(now * 21.7));
  const y = Math.max(at.y, -HIGH_LAMP.mostHeight);
  const spread = 1.1 + HIGH_LAMP.spreadPerPixel * Math.max(0, -y);
  return { at: { x: at.x, y }, strength: fire ? 1.25 + flicker : 1, heat: fire ? 1 : 0, spread };
}

/** Paints a ball, with its light and its trail. */
export function paintLamp(
  painter: Painter,
  { trail, heading, radius, fire, isFaded, company, spread, brightness = 1 }: Lamp,
  now: number,
): void {
  const [at, ...earlier] = trail;
  const size = radius / SPRITE_RADIUS;
  const opacity = isFaded ? FADED_OPACITY : 1;
  const colour = fire ? GLOWS.fire : GLOWS.lamp;
  const light = ballLight(at, fire, now);
  // Several lamps share out their strength, or together they would bleach the field.
  const strength = (light.strength * opacity * brightness) / Math.min(PASSING_CASTERS, company) ** SHARING;
  painter.light({ ...light, spread: spread ?? light.spread, strength });

  earlier.reduce((from, to, age) => {
    const fade = 1 - age / earlier.length;
    const width = radius * (0.5 + fade) * (fire ? 1.4 : 1);
    paintStreak(painter, from, to, { radius: width, colour, opacity: 0.5 * fade * opacity, behind: true });
    return to;
  }, at);
  painter.backlight({ at, radius: HALO_RADIUS, colour, opacity: 0.4 * opacity });

  if (fire) {
    const angle = Math.atan2(-heading.x, heading.y);
    const scale = { x: size * (Math.sin(now * 40) > 0 ? 1 : -1), y: size * (1 + 0.08 * Math.sin(now * 31)) };
    painter.sprite({ name: 'fireBall', at, scale, angle, opacity, shine: 1 });
  } else {
    painter.sprite({ name: 'ball', at, size, opacity, shine: 1 });
  }
  painter.halo({ at, radius: radius * 3, colour, opacity: (fire ? 0.4 : 0.8) * opacity });
}

/** Paints a rival's ball, which gives no light. Its game's sprites must include `ghost`. */
export function paintGhostBall(painter: Painter, at: Vector, radius: number): void {
  const size = radius / SPRITE_RADIUS;
  painter.sprite({ name: 'ghost', at, size, tint: GLOWS.ghost, shine: 1 });
  painter.halo({ at, radius: 2.5 * radius, colour: GLOWS.ghost, opacity: 0.7 });
}

/** Paints a soft line of light. */
export function paintStreak(painter: Painter, from: Vector, to: Vector, look: Omit<Glow, 'at'>): void {
  const stretch = 1 + distance(from, to) / look.radius;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  painter.halo({ ...look, at: between(from, to, 0.5), stretch, angle });
}

/** Casts the shadow of something that is drawn in another way. */
export function paintShadow(painter: Painter, at: Vector, shape: Shape, scale = 1): void {
  painter.piece({ at, shape, finish: UNSEEN, scale });
}
