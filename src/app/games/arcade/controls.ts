import { FIELD, TICKS_PER_SECOND } from '../../../rules/field';
import { type HorizontalMover, keepOnField, type SteeringCommand } from '../../../rules/horizontal-mover';
import { clamp } from '../../../rules/vector';
import type { Action, Host } from '../../contracts/match';
import type { Trigger } from './arcade';

/** A stick is read in this many steps each way, so that its trembling does not fill the replay. */
const STICK_STEPS = 10;
/** How fast a held direction moves the starting place during a countdown, in pixels a second. */
const READYING_SPEED = 8 * TICKS_PER_SECOND;
const SWEEP_AMOUNT = 0.6;
/** A mover that has been steered for this long and is not moving has reached a side. */
const STALLED = { ticks: 4, velocity: 0.5 };

/** Turns a player's actions into at most one steering command a tick, and into uses of the main button. */
export class ArcadeControls {
  /** Where the pointer has gone since the last tick. */
  pointer: number | null = null;
  /** Whether a countdown has gone on since the last tick. */
  isGettingReady = false;
  private steering = 0;
  /** The direction of a key that may have come up again before any tick saw it. */
  private tapped = 0;
  private sweep = 1;
  private isDown = false;

  constructor(private readonly host: Host) {}

  /** Whether the main button counts as held. With one switch it always does, since a press turns round. */
  get isHolding(): boolean {
    return this.isDown || this.host.isOneSwitch;
  }

  /** Takes an action on a mover of this width, and gives what it does to the main button, if anything. */
  act(action: Action, mover: HorizontalMover, width: number): Trigger | null {
    const { isOneSwitch } = this.host;
    switch (action.type) {
      case 'point':
        if (this.steering === 0 && !isOneSwitch) this.pointer = placeAcross(action.at.x);
        return null;
      case 'slide': {
        // Movement beyond a side is dropped, so that the way back begins at once.
        const from = keepOnField(this.pointer ?? mover.target ?? mover.x, width);
        return this.act({ type: 'point', at: { x: from + action.pixels, y: 0 } }, mover, width);
      }
      case 'nudge':
        this.tapped = Math.sign(action.steps);
        return null;
      case 'steer':
        this.steering = Math.round(action.amount * STICK_STEPS) / STICK_STEPS || 0;
        return null;
      case 'press':
        this.isDown = true;
        this.sweep = -this.sweep;
        return action.isFinal || isOneSwitch ? 'tap' : 'hold';
      case 'second-finger':
        this.sweep = -this.sweep;
        return 'tap';
      case 'release': {
        const wasDown = this.isDown;
        this.isDown = false;
        return wasDown && !action.isCancelled ? 'tap' : null;
      }
    }
  }

  /** During a countdown no tick passes, so a held direction chooses where the mover will go, as a pointer does. */
  getReady(mover: HorizontalMover, seconds: number): void {
    this.isGettingReady = true;
    const amount = this.steering || this.tapped;
    if (amount === 0 || this.host.isOneSwitch) return;
    const x = (this.pointer ?? mover.x) + amount * READYING_SPEED * seconds;
    this.pointer = placeAcross(x);
    this.tapped = 0;
  }

  /** The command, if one is needed, that makes the mover do what is wanted in the coming tick. */
  take(mover: HorizontalMover): SteeringCommand | null {
    const { pointer, isGettingReady } = this;
    const amount = this.host.isOneSwitch ? this.sweepOf(mover) : this.steering || this.tapped;
    this.pointer = null;
    this.tapped = 0;
    this.isGettingReady = false;
    if (pointer !== null && (amount === 0 || isGettingReady))
      return pointer === mover.target ? null : { type: 'move', x: pointer };
    return amount === mover.steering ? null : { type: 'steer', amount };
  }

  private sweepOf({ steering, heldTicks, velocity }: HorizontalMover): number {
    const isAtSide = heldTicks > STALLED.ticks && Math.abs(velocity) < STALLED.velocity;
    if (isAtSide && steering * this.sweep > 0) this.sweep = -this.sweep;
    return this.sweep * SWEEP_AMOUNT;
  }
}

function placeAcross(x: number): number {
  return Math.round(clamp(x, 0, FIELD.width));
}
