import { LAUNCHER, launchDirection } from '../../rules/shadow-bounce/balls';
import type { Vector } from '../../rules/vector';

const RADIANS_PER_DEGREE = Math.PI / 180;
const AIM_DISTANCE = 400;
const STEPS_PER_PIXEL = 1000;

/** The point that lies so many degrees from straight down, positive to the right. */
export function aimAt(degrees: number): Vector {
  const radians = degrees * RADIANS_PER_DEGREE;
  return {
    x: LAUNCHER.x + AIM_DISTANCE * Math.sin(radians),
    y: LAUNCHER.y + AIM_DISTANCE * Math.cos(radians),
  };
}

/** The angle of an aim from straight down, in radians, positive to the right. */
export function angleOf(aim: Vector): number {
  const { x, y } = launchDirection(aim);
  return Math.atan2(x, y);
}

/** An aim turned to the right by so many degrees. */
export function turned(aim: Vector, degrees: number): Vector {
  return aimAt(angleOf(aim) / RADIANS_PER_DEGREE + degrees);
}

/** An aim as it is sent: to a thousandth of a pixel, which keeps stored runs short. */
export function tidied({ x, y }: Vector): Vector {
  return {
    x: Math.round(x * STEPS_PER_PIXEL) / STEPS_PER_PIXEL,
    y: Math.round(y * STEPS_PER_PIXEL) / STEPS_PER_PIXEL,
  };
}
