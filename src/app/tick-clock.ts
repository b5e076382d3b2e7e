import { TICKS_PER_SECOND } from '../rules/field';

/** A longer frame is a stall, not a slow display. Catching up on it would show as a burst of play. */
export const LONGEST_FRAME_SECONDS = 0.25;

/** Keeps a frame that is exactly one tick long from sometimes getting none and then two. */
const ROUNDING_ALLOWANCE = 1e-6;

/** Turns frames of any length into whole ticks, so that play runs at one speed on every display. */
export class TickClock {
  private owed = 0;

  /** How far the present is between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.owed);
  }

  /** The ticks that fall due in this many more seconds of game time. */
  take(seconds: number): number {
    this.owed += seconds * TICKS_PER_SECOND;
    const due = Math.floor(this.owed + ROUNDING_ALLOWANCE);
    this.owed -= due;
    return due;
  }
}
