import { type Finish, MARKS, type Painter } from '../../../../render/painter';
import { STANDARD_SIZES } from '../../../../rules/shadow-bounce/board';
import { thicknessOf } from '../../../../rules/shapes';
import type { Vector } from '../../../../rules/vector';
import type { Effect } from '../../../effects/effect-queue';
import { GLOWS } from '../../../effects/glows';
import { ring, shards } from '../../../effects/kit';
import type { PegFrame } from '../kinds/look';
import { grown } from '../kinds/shade';

const ICE: Finish = { colour: [1.6, 2.4, 3], mark: MARKS.shadowless, gloss: 0 };
const ICE_WIDTH = 3;
/** A collar with a smaller radius would hide the red of a thin brick. */
const SMALLEST_COLLAR = 12;

/** Paints a peg's armour: a six-pointed collar of ice, and on a brick a casing too. The peg shows in its middle. */
export function paintFrost(painter: Painter, { at, outline, scale, opacity }: PegFrame): void {
  if (outline.kind !== 'circle')
    painter.piece({ at, shape: grown(outline, ICE_WIDTH), finish: ICE, scale, opacity, flash: 0.5 });
  const size =
    (scale * (Math.max(SMALLEST_COLLAR, thicknessOf(outline) / 2) + ICE_WIDTH)) / STANDARD_SIZES.round;
  painter.sprite({ name: 'frost', at, size, opacity, shine: 1 });
}

/** The armour's end. */
export function crack(at: Vector): Effect[] {
  return [
    ring({ at, radius: 44, colour: GLOWS.ice, seconds: 0.35 }),
    shards({ at, colour: GLOWS.white, count: 12, speed: 300, size: 5, seconds: 0.8 }),
  ];
}
