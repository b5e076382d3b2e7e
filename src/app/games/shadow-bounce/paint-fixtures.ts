import type { Painter } from '../../../render/painter';
import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import { BUCKET_HEIGHT } from '../../../rules/shadow-bounce/bucket';
import { CLASSIC_TUNING } from '../../../rules/shadow-bounce/tuning';
import type { Vector } from '../../../rules/vector';
import { GLOWS } from '../../effects/glows';
import { angleOf } from './aim';
import { paintLine } from './paint-lines';

/** The launcher is far from most pegs, so its pool of light is wider than a ball's. */
const LAUNCHER_SPREAD = 1.5;

/** The two wires that hold the mount. They show when the camera eases back. */
const STAYS = { across: 66, height: 440, tint: [0.8, 0.6, 0.3] } as const;

/** Paints what the launcher hangs from, which balls pass in front of. */
export function paintMount(painter: Painter): void {
  for (const x of [LAUNCHER.x - STAYS.across, LAUNCHER.x + STAYS.across])
    paintLine(
      painter,
      [
        { x, y: -STAYS.height },
        { x, y: 0 },
      ],
      { name: 'cord', thickness: 1.5, tint: STAYS.tint },
    );
  painter.sprite({ name: 'mount', at: LAUNCHER });
}

/** Paints the launcher, holding the next ball at a brightness from 0 to 1. */
export function paintLauncher(painter: Painter, aim: Vector, lit: number): void {
  const at = LAUNCHER;
  if (lit > 0.01) {
    painter.light({ at, strength: 0.85 * lit, heat: 0, spread: LAUNCHER_SPREAD });
    painter.sprite({ name: 'ball', at, size: lit, shine: 1 });
    painter.halo({ at, radius: 44, colour: GLOWS.lamp, opacity: 0.7 * lit });
  }
  painter.sprite({ name: 'launcher', at, angle: -angleOf(aim), shine: 0.4 });
}

/** Paints the bucket, with a glow over its mouth. */
export function paintBucket(painter: Painter, at: Vector, width: number): void {
  const mouth = { x: at.x, y: at.y - BUCKET_HEIGHT / 2 + 6 };
  const stretch = width / CLASSIC_TUNING.bucketWidth;
  painter.backlight({ at: mouth, radius: 66, stretch, colour: GLOWS.ice, opacity: 0.5 });
  painter.sprite({ name: 'bucket', at, scale: { x: stretch, y: 1 }, shine: 0.5 });
}

/** Paints the powerup, gently breathing. */
export function paintPowerup(painter: Painter, at: Vector, now: number): void {
  const breath = Math.sin(now * 4);
  painter.backlight({ at, radius: 84 + 8 * breath, colour: GLOWS.fire, opacity: 0.75 });
  painter.sprite({ name: 'powerup', at, angle: 0.06 * Math.sin(now * 2.3), shine: 1 });
}
