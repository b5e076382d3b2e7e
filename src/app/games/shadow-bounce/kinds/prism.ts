import picture from '../../../../../res/sprites/prism.svg';
import { msg } from '../../../../i18n/translatable';
import { prism } from '../../../../rules/shadow-bounce/kinds/prism';
import { GLOWS } from '../../../effects/glows';
import { paintShadow } from '../../../effects/lamp';
import type { KindLook } from './look';
import { spriteSize } from './look';

/** A cut crystal that turns slowly. */
export const prismLook: KindLook = {
  kind: prism,
  tool: msg('Prism'),
  thumbnail: '#e8fbff',
  sprites: { prism: picture },
  hidesPeg: true,
  paint(painter, frame) {
    const { at, outline, scale, now } = frame;
    const size = spriteSize(frame);
    paintShadow(painter, at, outline, scale);
    painter.backlight({ at, radius: 46 * size, colour: GLOWS.ice, opacity: 0.55 });
    painter.sprite({ name: 'prism', at, size, angle: 0.35 * now, shine: 0.75 });
  },
};
