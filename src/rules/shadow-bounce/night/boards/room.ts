import { FIELD } from '../../../field';
import { distance, type Vector } from '../../../vector';
import { LAUNCHER } from '../../balls';
import { along } from './curves';
import type { Drawing } from './strokes';

/** A circle that pegs may take up. */
export interface Disc extends Vector {
  readonly size: number;
}

/** Where pegs may be: below the launcher, above the bucket, and far enough from the walls to sway. */
const BOUNDS = { top: 150, bottom: 690, side: 24 };
/** A level shot falls by this times the square of how far it has gone across. */
const LEVEL_SHOT_DROP = 0.00075;
const DISC_STEP = 18;
/** A disc of this many thicknesses covers a brick's corners. */
const BRICK_COVER = 0.71;
const GAP_BETWEEN_PARTS = 14;

/** Discs that cover a drawing's pegs, at any spacing. */
export function coverOf(drawing: Drawing): Disc[] {
  const discs: Disc[] = [];
  for (const { pen, curve, size, endSize } of drawing) {
    const steps = Math.ceil(curve.length / DISC_STEP);
    const radius = pen === 'bricks' ? BRICK_COVER * size : Math.max(size, endSize) + 0.5;
    for (let step = 0; step <= steps; step++) {
      const { x, y } = along(curve, step / (steps || 1));
      discs.push({ x, y, size: radius });
    }
  }
  return discs;
}

/** Whether each cover is in bounds, and clear of the others. */
export function coversFit(covers: readonly (readonly Disc[])[]): boolean {
  return covers.every(
    (cover, index) =>
      cover.every(isInBounds) &&
      covers
        .slice(0, index)
        .every((other) => cover.every((disc) => isClearOf(other, disc, GAP_BETWEEN_PARTS))),
  );
}

/** Whether a disc is in bounds, and reaches down to the path of a level shot. */
export function isInBounds({ x, y, size }: Disc): boolean {
  const across = x - LAUNCHER.x;
  return (
    y - size >= BOUNDS.top &&
    y + size <= BOUNDS.bottom &&
    Math.abs(across) + size <= FIELD.width / 2 - BOUNDS.side &&
    y + size >= LAUNCHER.y + LEVEL_SHOT_DROP * across * across
  );
}

/** Whether there is at least `gap` between a disc and each of some others. */
export function isClearOf(others: readonly Disc[], disc: Disc, gap: number): boolean {
  return others.every((other) => {
    const least = other.size + disc.size + gap;
    return Math.abs(other.x - disc.x) >= least || distance(other, disc) >= least;
  });
}
