import lanternFrame from '../../../../../res/sprites/lantern-frame.svg';
import lanternPaper from '../../../../../res/sprites/lantern-paper.svg';
import { msg } from '../../../../i18n/translatable';
import type { Colour } from '../../../../render/painter';
import { lantern } from '../../../../rules/shadow-bounce/kinds/lantern';
import { asShown, GLOWS, mixColours } from '../../../effects/glows';
import { paintShadow } from '../../../effects/lamp';
import type { KindLook } from './look';
import { spriteSize } from './look';

const LIGHT_REACH = 330;
const LIGHT_STRENGTH = 0.75;
const DARK_PAPER: Colour = [0.42, 0.34, 0.38];
/** How much of its colour a dark lantern's paper shows. */
const DARK_SHARE = 0.5;
/** Even a dark lantern has a faint glow, so that it stands out from the scene as something to aim at. */
const EMBER = { radius: 40, opacity: 0.55 };
const FLICKER = 0.03;

/** A paper lantern, which is a coloured lamp once it is lit. */
export const lanternLook: KindLook = {
  kind: lantern,
  tool: msg('Lantern'),
  thumbnail: '#ffd98a',
  sprites: { lanternFrame, lanternPaper },
  hidesPeg: true,
  paint(painter, frame) {
    const { id, at, outline, scale, now, light = { colour: GLOWS.lamp, level: 0 } } = frame;
    const size = spriteSize(frame);
    const lit = Math.min(1, light.level);
    const glow = asShown(light.colour);
    const tint = mixColours(
      mixColours(DARK_PAPER, glow, DARK_SHARE),
      mixColours(glow, GLOWS.white, 0.25),
      lit,
    );
    paintShadow(painter, at, outline, scale);
    painter.sprite({ name: 'lanternPaper', at, size, tint, shine: 1 });
    painter.sprite({ name: 'lanternFrame', at, size, shine: 1 });
    painter.backlight({ at, radius: EMBER.radius * size, colour: glow, opacity: EMBER.opacity });
    if (lit === 0) return;
    const flicker = 1 + FLICKER * Math.sin(now * 2.3 + id) * Math.sin(now * 5.1 + 2 * id);
    painter.light({
      id,
      at,
      colour: light.colour,
      strength: LIGHT_STRENGTH * light.level * flicker,
      heat: 0,
      spread: 1,
      reach: LIGHT_REACH,
    });
    painter.backlight({ at, radius: 64 * size, colour: glow, opacity: 0.2 * light.level });
    painter.halo({ at, radius: 17 * size, colour: GLOWS.white, opacity: 0.9 * light.level });
  },
};
