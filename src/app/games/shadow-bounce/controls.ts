import { isOnField } from '../../../rules/field';
import { clamp, type Vector } from '../../../rules/vector';
import { aimAt } from '../../../sim/shadow-bounce/aim';
import type { Action, Host } from '../../contracts/match';
import { turned } from './aim';

/** Not straight down, where a ball can only bounce on the spot. */
export const FIRST_AIM_DEGREES = 12;

const NUDGE_DEGREES = 0.1;
/** A held direction waits, so that a tap is one fine step, and then gathers speed. In degrees a second. */
const STEERING = { delaySeconds: 0.16, rampSeconds: 0.9, slowest: 8, fastest: 70 };
const SWEEP = { degrees: 84, degreesPerSecond: 24 };

/** Turns a player's actions into an aim, and the decision to fire. */
export class Controls {
  aim: Vector = aimAt(FIRST_AIM_DEGREES);
  /** How long the main button has been down, or 0. */
  heldSeconds = 0;
  private isHeld = false;
  /** Whether letting go of the pointer would fire. A press begun during a flight never does. */
  private isArmed = false;
  private isOffField = false;
  private steering = 0;
  private steeringSeconds = 0;
  private sweptDegrees = SWEEP.degrees;

  constructor(private readonly host: Host) {}

  /** Whether the pointer has been dragged off the field, where letting go cancels the shot. */
  get isCancelling(): boolean {
    return this.isArmed && this.isOffField;
  }

  /** Whether letting go of the pointer where it is would fire. */
  get isAboutToFire(): boolean {
    return this.isArmed && !this.isOffField;
  }

  /** Takes an action, and gives whether it means "fire". */
  act(action: Action, canFire: boolean): boolean {
    switch (action.type) {
      case 'point':
        this.isOffField = !isOnField(action.at);
        if (!this.host.isOneSwitch) this.aim = action.at;
        return false;
      case 'slide':
        return false;
      case 'nudge':
        this.aim = turned(this.aim, action.steps * NUDGE_DEGREES);
        return false;
      case 'steer':
        if (Math.sign(action.amount) !== Math.sign(this.steering)) this.steeringSeconds = 0;
        this.steering = action.amount;
        return false;
      case 'press': {
        const isAtOnce = action.isFinal || this.host.isOneSwitch;
        // A button still down from firing does not hurry the shot; it takes a fresh press.
        this.isHeld = !canFire;
        this.isArmed = canFire && !isAtOnce;
        return canFire && isAtOnce;
      }
      case 'second-finger':
        this.isArmed = false;
        return false;
      case 'release': {
        const fires = canFire && this.isArmed && !action.isCancelled;
        this.isHeld = false;
        this.isArmed = false;
        this.isOffField = false;
        this.heldSeconds = 0;
        return fires;
      }
    }
  }

  /** Moves the aim as held directions, or the one-switch sweep, have it. */
  advance(seconds: number, maySweep: boolean): void {
    if (this.isHeld) this.heldSeconds += seconds;
    if (this.host.isOneSwitch && maySweep) this.sweep(seconds);
    else if (this.steering !== 0) this.turnAim(seconds);
  }

  private turnAim(seconds: number): void {
    this.steeringSeconds += seconds;
    const moving = this.steeringSeconds - STEERING.delaySeconds;
    if (moving <= 0) return;
    const speed =
      STEERING.slowest + (STEERING.fastest - STEERING.slowest) * clamp(moving / STEERING.rampSeconds, 0, 1);
    this.aim = turned(this.aim, this.steering * speed * Math.min(seconds, moving));
  }

  private sweep(seconds: number): void {
    const span = 2 * SWEEP.degrees;
    this.sweptDegrees = (this.sweptDegrees + SWEEP.degreesPerSecond * seconds) % (2 * span);
    this.aim = aimAt(SWEEP.degrees - Math.abs(this.sweptDegrees - span));
  }
}
