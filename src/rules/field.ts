import type { Vector } from './vector';

/** The size in pixels of the field that every game is played on. */
export const FIELD = { width: 1024, height: 768 } as const;

/** The simulation's fixed rate. Speeds are in pixels a tick. */
export const TICKS_PER_SECOND = 60;

/** Whether a point is on the field or its edge. */
export function isOnField({ x, y }: Vector): boolean {
  return x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height;
}
