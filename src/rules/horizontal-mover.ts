import { msg } from '../i18n/translatable';
import { FIELD } from './field';
import { RuleError } from './rule-error';
import { clamp } from './vector';

/** Something that the player moves from side to side, such as a paddle or a ship. */
export interface HorizontalMover {
  readonly x: number;
  /** Pixels a tick to the right, averaged over the last few ticks because a pointer moves in jerks. */
  readonly velocity: number;
  /** The held direction, from -1 to 1, and for how many ticks it has been held. */
  readonly steering: number;
  readonly heldTicks: number;
  /** Where a pointer wants it, or null if it follows the held direction. */
  readonly target: number | null;
}

/** `steer` holds a direction until the next command; `move` sends the mover to a place. */
export type SteeringCommand =
  { readonly type: 'steer'; readonly amount: number } | { readonly type: 'move'; readonly x: number };

/** A mover's size, and the most pixels that it goes in a tick. */
export interface Handling {
  readonly width: number;
  readonly steeredSpeed: number;
  readonly pointedSpeed: number;
}

/** At rest in the middle of the field. */
export const CENTRED_MOVER: HorizontalMover = {
  x: FIELD.width / 2,
  velocity: 0,
  steering: 0,
  heldTicks: 0,
  target: null,
};

/** A held direction starts at this share of full speed, so that a tap is a fine step. */
const FIRST_SHARE = 0.4;
const SHARE_GAINED_EACH_TICK = 0.15;
const VELOCITY_MEMORY = 0.5;

/** The mover after a command. An impossible value throws. */
export function steerMover(mover: HorizontalMover, command: SteeringCommand): HorizontalMover {
  if (command.type === 'move') {
    if (!Number.isFinite(command.x)) throw new RuleError(msg('A place must be a finite number.'));
    return { ...mover, steering: 0, heldTicks: 0, target: command.x };
  }
  const { amount } = command;
  if (!(Math.abs(amount) <= 1))
    throw new RuleError(msg('The steering is {amount}; expected from -1 to 1.', { amount }));
  const heldTicks = amount * mover.steering > 0 ? mover.heldTicks : 0;
  return { ...mover, steering: amount, heldTicks, target: null };
}

/** The mover one tick later. */
export function moveHorizontally(
  mover: HorizontalMover,
  { width, steeredSpeed, pointedSpeed }: Handling,
): HorizontalMover {
  const { steering, heldTicks, target } = mover;
  const step =
    target === null
      ? steering * steeredSpeed * Math.min(1, FIRST_SHARE + SHARE_GAINED_EACH_TICK * heldTicks)
      : clamp(target - mover.x, -pointedSpeed, pointedSpeed);
  const x = keepOnField(mover.x + step, width);
  const moved = clamp(x - mover.x, -steeredSpeed, steeredSpeed);
  const velocity = VELOCITY_MEMORY * mover.velocity + (1 - VELOCITY_MEMORY) * moved;
  return { x, velocity, steering, heldTicks: steering === 0 ? 0 : heldTicks + 1, target };
}

/** The nearest centre at which something this wide is wholly between the sides of the field. */
export function keepOnField(x: number, width: number): number {
  return clamp(x, width / 2, FIELD.width - width / 2);
}
