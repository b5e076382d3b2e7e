import { msg } from '../../../../i18n/translatable';
import type { Colour, Finish } from '../../../../render/painter';
import { MARKS } from '../../../../render/painter';
import { shade } from '../../../../rules/shadow-bounce/kinds/shade';
import type { Shape } from '../../../../rules/shapes';
import { radiusOf } from '../../../../rules/shapes';
import type { KindLook } from './look';

/** What shade is made of. */
export const SHADE_FINISH: Finish = { colour: [0.022, 0.004, 0.05], mark: MARKS.none, gloss: 0.15 };

/** The colour of the haze round shade, and of the wisps that it leaves. */
export const SHADE_GLOW: Colour = [0.6, 0.3, 1];

const FRINGE: Finish = { colour: [1.6, 0.4, 4], mark: MARKS.shadowless, gloss: 0 };
const FRINGE_WIDTH = 2;

/** A piece of darkness, with a violet fringe so that it shows against the night. */
export const shadeLook: KindLook = {
  kind: shade,
  tool: msg('Shade'),
  thumbnail: '#7a4ad0',
  hidesPeg: true,
  paint(painter, { id, at, outline, scale, now }) {
    const breath = 0.55 + 0.1 * Math.sin(1.3 * now + id);
    painter.backlight({ at, radius: (radiusOf(outline) + 22) * scale, colour: SHADE_GLOW, opacity: breath });
    painter.piece({ at, shape: grown(outline, FRINGE_WIDTH), finish: FRINGE, scale, flash: 0.3 });
    painter.piece({ at, shape: outline, finish: SHADE_FINISH, scale });
  },
};

/** A shape with a margin round it. */
export function grown(shape: Shape, margin: number): Shape {
  if (shape.kind === 'circle') return { ...shape, radius: shape.radius + margin };
  return { ...shape, width: shape.width + margin, height: shape.height + 2 * margin };
}
