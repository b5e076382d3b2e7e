import picture from '../../../../../res/sprites/bumper.svg';
import { msg } from '../../../../i18n/translatable';
import { type Finish, MARKS } from '../../../../render/painter';
import { bumper } from '../../../../rules/shadow-bounce/kinds/bumper';
import { GLOWS } from '../../../effects/glows';
import type { KindLook } from './look';
import { spriteSize } from './look';

const BRASS: Finish = { colour: [1.5, 0.62, 0.06], mark: MARKS.none, gloss: 0.7 };

/** A brass boss in a warm glow. */
export const bumperLook: KindLook = {
  kind: bumper,
  tool: msg('Bumper'),
  thumbnail: '#ffb43c',
  sprites: { bumper: picture },
  hidesPeg: true,
  paint(painter, frame) {
    const { at, outline, scale } = frame;
    const size = spriteSize(frame);
    painter.piece({ at, shape: outline, finish: BRASS, scale });
    painter.sprite({ name: 'bumper', at, size, shine: 0.8 });
    painter.backlight({ at, radius: 48 * size, colour: GLOWS.fire, opacity: 0.45 });
  },
};
