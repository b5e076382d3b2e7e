import beam from '../../../../res/sprites/beam.svg';
import cord from '../../../../res/sprites/cord.svg';
import type { Painter, Sprite } from '../../../render/painter';
import type { Vector } from '../../../rules/vector';
import { between, distance } from '../../../rules/vector';

/** The pictures that lines are drawn with. */
export const LINE_SPRITES = { beam, cord };

/** The width of each of them. */
const SPRITE_LENGTH = 32;

/** How a line is drawn. `thickness` multiplies its picture's own. */
export interface LineStyle extends Pick<Sprite, 'tint' | 'opacity' | 'shine'> {
  readonly name: keyof typeof LINE_SPRITES;
  readonly thickness?: number;
}

/** Paints a straight line through each point of a path in turn. */
export function paintLine(
  painter: Painter,
  path: readonly Vector[],
  { thickness = 1, ...style }: LineStyle,
): void {
  for (const [from, to] of legsOf(path)) {
    const scale = { x: distance(from, to) / SPRITE_LENGTH, y: thickness };
    painter.sprite({
      ...style,
      at: between(from, to, 0.5),
      angle: Math.atan2(to.y - from.y, to.x - from.x),
      scale,
    });
  }
}

/** The straight pieces of a path. */
export function legsOf(path: readonly Vector[]): [from: Vector, to: Vector][] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}
