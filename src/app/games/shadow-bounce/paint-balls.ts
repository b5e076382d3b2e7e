import type { Painter } from '../../../render/painter';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { isOvertime } from '../../../rules/shadow-bounce/release';
import type { Ball, State } from '../../../rules/shadow-bounce/state';
import { CLASSIC_TUNING } from '../../../rules/shadow-bounce/tuning';
import type { Vector } from '../../../rules/vector';
import { GLOWS } from '../../effects/glows';
import { paintLamp } from '../../effects/lamp';
import type { Trail } from '../../effects/trails';

const MARKER_Y = 20;
const MARKER_HALVING_HEIGHT = 200;

/** Paints a ball. `brightness` is its lamp's share of full strength. */
export function paintBall(
  painter: Painter,
  state: State,
  ball: Ball,
  trail: Trail,
  brightness: number,
  now: number,
): void {
  const radius = modified(state, 'ballRadius');
  const { velocity: heading, fire } = ball;
  const isFaded = ball.released || isOvertime(state);
  paintLamp(painter, { trail, heading, radius, fire, isFaded, company: state.balls.length, brightness }, now);
  if (ball.piercing) {
    const angle = Math.atan2(ball.velocity.y, ball.velocity.x);
    painter.shard({ at: trail[0], radius, stretch: 2.6, angle, colour: GLOWS.ice });
  }
}

/** Shows where a ball is while it is above `top`, the top of the view. */
export function paintMarker(painter: Painter, { x, y }: Vector, top: number): void {
  if (y > top - CLASSIC_TUNING.ballRadius) return;
  const size = 0.5 + 0.5 / (1 + (top - y) / MARKER_HALVING_HEIGHT);
  painter.sprite({ name: 'marker', at: { x, y: top + MARKER_Y }, size, shine: 1 });
}
