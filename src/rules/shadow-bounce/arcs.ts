import { dot, subtract, type Vector } from '../vector';
import { LAUNCHER } from './balls';

/** A flight from the launcher: its first velocity, and how long it takes. */
export interface Arc {
  readonly velocity: Vector;
  readonly ticks: number;
}

/** The quicker of the two arcs on which a shot would pass through a point if nothing were in the way, or null if it is out of reach. */
export function arcThrough(point: Vector, speed: number, gravity: number): Arc | null {
  const way = subtract(point, LAUNCHER);
  // The distance flown without gravity is speed × ticks, which gives a quadratic in ticks².
  const middle = speed * speed + gravity * way.y;
  const discriminant = middle * middle - gravity * gravity * dot(way, way);
  const ticks = Math.sqrt((2 * dot(way, way)) / (middle + Math.sqrt(discriminant)));
  return ticks > 0
    ? { velocity: { x: way.x / ticks, y: way.y / ticks - (gravity * ticks) / 2 }, ticks }
    : null;
}
