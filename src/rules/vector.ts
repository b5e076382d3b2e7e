/** A point or a direction in field pixels, with y downwards. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** The origin, and no velocity. */
export const ZERO: Vector = { x: 0, y: 0 };

/** The sum of two vectors. */
export function add(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** The vector from `b` to `a`. */
export function subtract(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** A vector multiplied by a number. */
export function scale(vector: Vector, factor: number): Vector {
  return { x: vector.x * factor, y: vector.y * factor };
}

/** `from`, moved by `amount` times `direction`. */
export function addScaled(from: Vector, direction: Vector, amount: number): Vector {
  return { x: from.x + direction.x * amount, y: from.y + direction.y * amount };
}

/** A vector turned by the angle of a unit vector. */
export function turn(vector: Vector, by: Vector): Vector {
  return { x: vector.x * by.x - vector.y * by.y, y: vector.x * by.y + vector.y * by.x };
}

/** The dot product. */
export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

/** A vector's length. `Math.hypot` would differ between engines; `Math.sqrt` does not. */
export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

/** The distance between two points. */
export function distance(a: Vector, b: Vector): number {
  return length(subtract(a, b));
}

/** The point a `share` of the way from one point to another. */
export function between(from: Vector, to: Vector, share: number): Vector {
  return addScaled(from, subtract(to, from), share);
}

/** The unit vector from one point towards another, or null if they are the same point. */
export function directionTo(from: Vector, to: Vector): Vector | null {
  const offset = subtract(to, from);
  const largest = Math.max(Math.abs(offset.x), Math.abs(offset.y));
  if (largest === 0) return null;
  // Dividing first keeps the squares in range for points that are very far or very near.
  const reduced = { x: offset.x / largest, y: offset.y / largest };
  return scale(reduced, 1 / length(reduced));
}

/** Whether both components are finite numbers. */
export function isFiniteVector(vector: Vector): boolean {
  return Number.isFinite(vector.x) && Number.isFinite(vector.y);
}

/** The number nearest to `value` from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A vector reflected by a surface with this unit normal. */
export function mirrored(vector: Vector, normal: Vector): Vector {
  return addScaled(vector, normal, -2 * dot(vector, normal));
}
