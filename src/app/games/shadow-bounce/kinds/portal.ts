import picture from '../../../../../res/sprites/portal.svg';
import { msg } from '../../../../i18n/translatable';
import type { Colour } from '../../../../render/painter';
import { kindValue } from '../../../../rules/shadow-bounce/kinds/kind';
import { portal } from '../../../../rules/shadow-bounce/kinds/portal';
import { GLOWS, paler } from '../../../effects/glows';
import { paintShadow } from '../../../effects/lamp';
import type { KindLook } from './look';
import { spriteSize } from './look';

const PAIR_GLOWS: readonly Colour[] = [GLOWS.ice, [1, 0.4, 0.95], GLOWS.lamp];

/** A turning ring. Twins show one number and one colour. */
export const portalLook: KindLook = {
  kind: portal,
  tool: msg('Portals'),
  thumbnail: '#ff8cf0',
  sprites: { portal: picture },
  hidesPeg: true,
  paint(painter, frame) {
    const { at, outline, scale, now, peg } = frame;
    const size = spriteSize(frame);
    paintShadow(painter, at, outline, scale);
    const pair = Number(kindValue(peg, portal));
    const colour = PAIR_GLOWS[(pair - 1) % PAIR_GLOWS.length] ?? GLOWS.ice;
    const tint = paler(colour);
    painter.backlight({ at, radius: 62 * size, colour, opacity: 0.8 });
    painter.sprite({ name: 'portal', at, size, angle: 2 * now, tint, shine: 1 });
    painter.label({ text: String(pair), at, size: 17 * size, colour: tint });
  },
};
