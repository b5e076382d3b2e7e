import { cornersOf, type Shape } from '../rules/shapes';
import type { Vector } from '../rules/vector';

/** A shape at a point, as SVG path data. */
export function svgPath({ x, y }: Vector, shape: Shape): string {
  if (shape.kind === 'circle')
    return `M${x} ${y - shape.radius}a${shape.radius} ${shape.radius} 0 1 0 .01 0Z`;
  return `M${cornersOf(shape)
    .map((corner) => `${x + corner.x} ${y + corner.y}`)
    .join('L')}Z`;
}
