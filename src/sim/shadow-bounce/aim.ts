import { LAUNCHER } from '../../rules/shadow-bounce/balls';
import { modified } from '../../rules/shadow-bounce/modifiers';
import type { State } from '../../rules/shadow-bounce/state';
import { cosine, sine } from '../../rules/trigonometry';
import type { Vector } from '../../rules/vector';
import { distance } from '../../rules/vector';

const AIM_DISTANCE = 400;
const ARC_ROUNDS = 12;
const STEPS_PER_PIXEL = 1000;

/** The point that lies so many degrees from straight down, positive to the right. */
export function aimAt(degrees: number): Vector {
  return tidied({
    x: LAUNCHER.x + AIM_DISTANCE * sine(degrees),
    y: LAUNCHER.y + AIM_DISTANCE * cosine(degrees),
  });
}

/** An aim as it is sent: to a thousandth of a pixel, which keeps replays and links short. */
export function tidied({ x, y }: Vector): Vector {
  return {
    x: Math.round(x * STEPS_PER_PIXEL) / STEPS_PER_PIXEL,
    y: Math.round(y * STEPS_PER_PIXEL) / STEPS_PER_PIXEL,
  };
}

/** The aim whose arc would pass through a point, if nothing were in the way. */
export function aimThrough(state: State, point: Vector): Vector {
  let aim = point;
  // Each round aims above the point by the fall in the time that the last aim would take.
  for (let round = 0; round < ARC_ROUNDS; round++) {
    const ticks = distance(LAUNCHER, aim) / state.tuning.launchSpeed;
    aim = { x: point.x, y: (aim.y + point.y - (modified(state, 'gravity') * ticks * ticks) / 2) / 2 };
  }
  return tidied(aim);
}
