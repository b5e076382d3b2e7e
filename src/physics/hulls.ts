import Matter from 'matter-js';
import { halfSize, type Shape } from '../rules/shapes';
import type { Vector } from '../rules/vector';
import { ZERO } from '../rules/vector';

const HALF_SIDE = Math.SQRT2 - 1;
const SQUARE: readonly Vector[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** Clockwise corners around a shape of half-size 1. Matter's own circles lie inside the true one. */
const CORNERS: Readonly<Record<Shape['kind'], readonly Vector[]>> = {
  box: SQUARE,
  arc: SQUARE,
  circle: [
    { x: -HALF_SIDE, y: -1 },
    { x: HALF_SIDE, y: -1 },
    { x: 1, y: -HALF_SIDE },
    { x: 1, y: HALF_SIDE },
    { x: HALF_SIDE, y: 1 },
    { x: -HALF_SIDE, y: 1 },
    { x: -1, y: HALF_SIDE },
    { x: -1, y: -HALF_SIDE },
  ],
};

/** Bodies that share a negative group never collide. */
const MOVER_GROUP = -1;

/** A Matter body whose polygon will enclose a shape. It is a sensor, so Matter never pushes it. */
export function createHull(kind: Shape['kind'], role: 'mover' | 'still'): Matter.Body {
  const isStatic = role === 'still';
  return Matter.Body.create({
    vertices: CORNERS[kind].map((corner) => ({ ...corner })),
    isSensor: true,
    isStatic,
    // With a mass of 1, dividing gravity's force by the mass rounds nothing.
    ...(isStatic ? {} : { mass: 1, inertia: Number.POSITIVE_INFINITY }),
    collisionFilter: { category: 1, mask: 1, group: isStatic ? 0 : MOVER_GROUP },
  });
}

/** A body with no parts, and so no polygon for Matter to drag along. */
export function createPoint(role: 'mover' | 'still'): Matter.Body {
  return Object.assign(createHull('box', role), { parts: [] });
}

/**
 * Fits a hull round a shape at a point. `Body.setPosition` and `Body.scale` work from the old values, so
 * their rounding would make a body remember its past; this writes every coordinate afresh.
 */
export function placeHull(body: Matter.Body, at: Vector, shape: Shape): void {
  const half = halfSize(shape);
  body.position.x = at.x;
  body.position.y = at.y;
  CORNERS[shape.kind].forEach((corner, index) => {
    const vertex = body.vertices[index];
    if (!vertex) throw new TypeError(`A ${shape.kind} does not fit this hull.`);
    vertex.x = at.x + corner.x * half.x;
    vertex.y = at.y + corner.y * half.y;
  });
  Matter.Bounds.update(body.bounds, body.vertices, ZERO);
}
