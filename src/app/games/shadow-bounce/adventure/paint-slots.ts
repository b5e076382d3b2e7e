import { formatNumber } from '../../../../i18n/intl';
import type { Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import { SLOT_POINTS } from '../../../../rules/shadow-bounce/modes/adventure';
import type { Vector } from '../../../../rules/vector';
import { GLOWS, paler } from '../../../effects/glows';
import { paintStreak } from '../../../effects/lamp';

const WIDTH = FIELD.width / SLOT_POINTS.length;
const HEIGHT = 54;
const DIVIDER = { radius: 4, colour: GLOWS.white, opacity: 1.4 };
const BEST = Math.max(...SLOT_POINTS);

/** The middle of a bonus slot. */
export function slotCentre(slot: number): Vector {
  return { x: (slot + 0.5) * WIDTH, y: FIELD.height - HEIGHT / 2 };
}

/** Paints the bonus slots, which take the bucket's place after the last red peg. */
export function paintSlots(painter: Painter): void {
  SLOT_POINTS.forEach((points, slot) => {
    const at = slotCentre(slot);
    const colour = points === BEST ? GLOWS.lamp : GLOWS.ice;
    const opacity = points === BEST ? 0.9 : 0.5;
    painter.backlight({ at: { x: at.x, y: FIELD.height }, radius: 110, colour, opacity });
    painter.label({ text: formatNumber(points), at, size: points === BEST ? 32 : 24, colour: paler(colour) });
    const x = slot * WIDTH;
    if (slot > 0)
      paintStreak(painter, { x, y: FIELD.height - HEIGHT }, { x, y: FIELD.height + HEIGHT }, DIVIDER);
  });
}
