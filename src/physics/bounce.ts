import type { PhysicsConfig, Solid } from '../rules/bodies';
import { add, addScaled, dot, length, mirrored, scale, subtract, type Vector, ZERO } from '../rules/vector';

/** The velocity after a bounce off a surface that it points into. It is never faster than before. */
export function bounce(velocity: Vector, normal: Vector, config: PhysicsConfig): Vector {
  const reflected = config.bounce === 'axis' ? reverseAxis(velocity, normal) : mirrored(velocity, normal);
  if (config.restitution === 1 && config.friction === 0) return reflected;
  const outwards = dot(reflected, normal) * config.restitution;
  const grip = config.friction * (outwards - dot(velocity, normal));
  return addScaled(slow(along(reflected, normal), grip), normal, outwards);
}

/** The physics of a bounce off an edge of the field. It never adds speed. */
export function atWalls(config: PhysicsConfig): PhysicsConfig {
  if (config.wallRestitution === 1) return config;
  return { ...config, restitution: Math.min(1, config.restitution * config.wallRestitution) };
}

/** What is left of a velocity when a surface stops it without a rebound. */
export function glideAlong(velocity: Vector, normal: Vector, friction: number): Vector {
  return slow(along(velocity, normal), friction * Math.max(0, -dot(velocity, normal)));
}

/** The part of a velocity that runs along a surface. */
export function along(velocity: Vector, normal: Vector): Vector {
  return addScaled(velocity, normal, -dot(velocity, normal));
}

/** Reverses the direction on the struck side, and the other too if the first was not enough. */
function reverseAxis(velocity: Vector, normal: Vector): Vector {
  const x = velocity.x * normal.x < 0 ? -velocity.x : velocity.x;
  const y = velocity.y * normal.y < 0 ? -velocity.y : velocity.y;
  const isVertical = Math.abs(normal.y) >= Math.abs(normal.x);
  const reversedOnce = isVertical ? { x: velocity.x, y } : { x, y: velocity.y };
  return dot(reversedOnce, normal) < 0 ? { x, y } : reversedOnce;
}

function slow(velocity: Vector, loss: number): Vector {
  const speed = length(velocity);
  return speed > loss ? scale(velocity, 1 - loss / speed) : ZERO;
}

/**
 * A mover's velocity after it bounces off a solid that moves, as seen from that solid. One with a mass takes its share of
 * the change, so momentum is kept.
 */
export function bounceOffMoving(
  velocity: Vector,
  solid: Solid,
  normal: Vector,
  config: PhysicsConfig,
): Vector {
  const { velocity: carried = ZERO, mass } = solid;
  const bounced = add(bounce(subtract(velocity, carried), normal, config), carried);
  if (mass === undefined) return bounced;
  const change = scale(subtract(bounced, velocity), 1 / (1 + mass));
  solid.velocity = subtract(carried, change);
  return addScaled(velocity, change, mass);
}

/** A velocity of the same speed that leaves a surface at `lift` or faster, or null if it is too slow for that. */
export function liftedOff(velocity: Vector, normal: Vector, lift: number): Vector | null {
  if (dot(velocity, normal) >= lift) return velocity;
  const tangent = along(velocity, normal);
  const rest = dot(velocity, velocity) - lift * lift;
  if (rest <= lift * lift || length(tangent) === 0) return null;
  return addScaled(scale(tangent, Math.sqrt(rest) / length(tangent)), normal, lift);
}
