import { msg } from '../../../../i18n/translatable';
import type { Finish } from '../../../../render/painter';
import { MARKS } from '../../../../render/painter';
import { reflector } from '../../../../rules/shadow-bounce/kinds/reflector';
import { axisOf, thicknessOf } from '../../../../rules/shapes';
import { addScaled } from '../../../../rules/vector';
import { GLOWS } from '../../../effects/glows';
import type { KindLook } from './look';

const SILVER: Finish = { colour: [1.15, 1.4, 1.55], mark: MARKS.none, gloss: 0.85 };
/** Two slanting glints, as on any drawn mirror: where each lies along the brick, and its width. */
const GLINTS = [
  { along: -3, radius: 2 },
  { along: 4, radius: 1 },
];
const GLINT_SLANT = -1;

/** A brick of bright silver. */
export const reflectorLook: KindLook = {
  kind: reflector,
  tool: msg('Reflector'),
  thumbnail: '#dfeaf5',
  hidesPeg: true,
  paint(painter, { at, outline, scale }) {
    painter.piece({ at, shape: outline, finish: SILVER, scale });
    const axis = axisOf(outline);

    const angle = Math.atan2(axis.y, axis.x) + GLINT_SLANT;
    const length = (scale * thicknessOf(outline)) / 2;
    for (const { along, radius } of GLINTS)
      painter.shard({
        at: addScaled(at, axis, along),
        radius,
        stretch: length / radius,
        angle,
        colour: GLOWS.white,
      });
  },
};
