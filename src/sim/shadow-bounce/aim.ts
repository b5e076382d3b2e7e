import { arcThrough } from '../../rules/shadow-bounce/arcs';
import { LAUNCHER } from '../../rules/shadow-bounce/balls';
import { modified } from '../../rules/shadow-bounce/modifiers';
import type { State } from '../../rules/shadow-bounce/state';
import { cosine, sine } from '../../rules/trigonometry';
import type { Vector } from '../../rules/vector';
import { addScaled } from '../../rules/vector';

const AIM_DISTANCE = 400;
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

/** The aim whose arc would pass through a point, if nothing were in the way and it is in reach. */
export function aimThrough(state: State, point: Vector): Vector {
  const { launchSpeed } = state.tuning;
  const arc = arcThrough(point, launchSpeed, modified(state, 'gravity'));
  return tidied(arc ? addScaled(LAUNCHER, arc.velocity, AIM_DISTANCE / launchSpeed) : point);
}
