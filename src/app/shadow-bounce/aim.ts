import { LAUNCHER, launchDirection } from '../../rules/shadow-bounce/balls';
import type { Vector } from '../../rules/vector';

const NUDGE_RADIANS = (0.1 * Math.PI) / 180;
const AIM_DISTANCE = 400;

/** The point that lies at an angle from straight down, positive to the right. */
export function aimAt(radians: number): Vector {
  return {
    x: LAUNCHER.x + AIM_DISTANCE * Math.sin(radians),
    y: LAUNCHER.y + AIM_DISTANCE * Math.cos(radians),
  };
}

/** The angle of an aim from straight down, positive to the right. */
export function angleOf(aim: Vector): number {
  const { x, y } = launchDirection(aim);
  return Math.atan2(x, y);
}

/** An aim turned by steps of a tenth of a degree. */
export function nudged(aim: Vector, steps: number): Vector {
  return aimAt(angleOf(aim) + steps * NUDGE_RADIANS);
}
