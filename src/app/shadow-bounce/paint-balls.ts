import type { Light, Painter } from '../../render/painter';
import { isOvertime } from '../../rules/shadow-bounce/release';
import type { Ball, State } from '../../rules/shadow-bounce/state';
import { CLASSIC_TUNING } from '../../rules/shadow-bounce/tuning';
import { between, distance, type Vector } from '../../rules/vector';
import { GLOWS } from './palette';

const HALO_RADIUS = 90;
const RELEASED_OPACITY = 0.45;
const MARKER_Y = 20;
const MARKER_HALVING_HEIGHT = 200;
const SHARING = 0.7;
const HIGH_LAMP_LAG = 0.2;

/** The lamp that a ball carries. A fire ball's is hotter, and flickers a little. */
export function ballLight(at: Vector, fire: boolean, now: number): Light {
  const flicker = 0.035 * (Math.sin(now * 13) + Math.sin(now * 21.7));
  // Above the field the lamp hangs back, so that a high ball does not leave the board in the dark.
  const y = at.y < 0 ? at.y * HIGH_LAMP_LAG : at.y;
  return { at: { x: at.x, y }, strength: fire ? 1.25 + flicker : 1, heat: fire ? 1 : 0, spread: 1.1 };
}

/** Paints a ball at `at`, with its light, and its trail through earlier places from newest to oldest. */
export function paintBall(
  painter: Painter,
  state: State,
  ball: Ball,
  [at = ball.at, ...earlier]: readonly Vector[],
  now: number,
): void {
  const radius = state.tuning.ballRadius;
  const size = radius / CLASSIC_TUNING.ballRadius;
  const opacity = ball.released || isOvertime(state) ? RELEASED_OPACITY : 1;
  const colour = ball.fire ? GLOWS.fire : GLOWS.lamp;
  const light = ballLight(at, ball.fire, now);
  // Several lamps share out their strength, or together they would bleach the field.
  painter.light({ ...light, strength: (light.strength * opacity) / state.balls.length ** SHARING });

  earlier.reduce((from, to, age) => {
    const fade = 1 - age / earlier.length;
    const width = radius * (0.5 + fade) * (ball.fire ? 1.4 : 1);
    painter.glow({
      form: 'halo',
      at: between(from, to, 0.5),
      radius: width,
      stretch: 1 + distance(from, to) / width,
      angle: Math.atan2(to.y - from.y, to.x - from.x),
      colour,
      opacity: 0.5 * fade * opacity,
      behind: true,
    });
    return to;
  }, at);
  painter.glow({ form: 'halo', at, radius: HALO_RADIUS, colour, opacity: 0.4 * opacity, behind: true });

  if (ball.fire) {
    const angle = Math.atan2(-ball.velocity.x, ball.velocity.y);
    const scale = { x: size * (Math.sin(now * 40) > 0 ? 1 : -1), y: size * (1 + 0.08 * Math.sin(now * 31)) };
    painter.sprite({ name: 'fireBall', at, scale, angle, opacity, shine: 1 });
  } else {
    painter.sprite({ name: 'ball', at, scale: { x: size, y: size }, opacity, shine: 1 });
  }
  painter.glow({ form: 'halo', at, radius: radius * 3, colour, opacity: (ball.fire ? 0.4 : 0.8) * opacity });
  if (at.y < -radius) paintMarker(painter, at);
}

/** Shows where a ball is while it is above the top of the field. */
function paintMarker(painter: Painter, { x, y }: Vector): void {
  const size = 0.5 + 0.5 / (1 - y / MARKER_HALVING_HEIGHT);
  painter.sprite({ name: 'marker', at: { x, y: MARKER_Y }, scale: { x: size, y: size }, shine: 1 });
}
