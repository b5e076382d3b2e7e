import { TICKS_PER_SECOND } from '../../../rules/field';
import { winningPlace } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { clamp, type Vector } from '../../../rules/vector';
import type { PegRun } from '../../../sim/shadow-bounce/forecast';
import type { Host } from '../../contracts/match';
import { approach } from '../../effects/easing';
import { FinalePredictor } from './finale-predictor';

const SLOW_MOTION = 0.25;
const LONG_TURN = { afterSeconds: 8, rampSeconds: 2, pace: 2 };
/** A long turn goes faster yet while its balls only bounce among grey pegs. */
const STALLED = { greyStrikes: 3, pace: 3.5 };
/** A shorter hold is a tap, meant to skip the slow motion. */
const HOLD = { afterSeconds: 0.2, pace: 5 };
const PACE_RATE = 10;
/** How long the close, slow view stays on the place of the last red peg. */
const LINGER_SECONDS = 0.7;
const CELEBRATION_SECONDS = 3;
const SLOT_SECONDS = 1.2;
const LOSS_SECONDS = 0.8;

/** Decides how fast a turn is shown, and times its finale. It changes when ticks run, never what they do. */
export class Pacing {
  private readonly predictor: FinalePredictor;
  private hurry = 1;
  private now = 0;
  private isSkipping = false;
  /** The suspense that the player is being shown. */
  private tension: Vector | null = null;
  private lingering: { readonly at: Vector; readonly until: number } | null = null;
  private screenDueAt = 0;

  constructor(
    private readonly run: PegRun,
    private readonly host: Host,
  ) {
    this.predictor = new FinalePredictor(run);
  }

  /** The point to close in on, if any. */
  get subject(): Vector | null {
    return this.tension ?? (this.lingering && this.now < this.lingering.until ? this.lingering.at : null);
  }

  /** How fast ticks should run. */
  get pace(): number {
    if (this.subject) return SLOW_MOTION;
    return this.run.state.phase === 'flying' ? this.hurry : 1;
  }

  /** Whether the end of a board or run has been seen, so that a screen may cover it. */
  get isScreenDue(): boolean {
    return this.now >= this.screenDueAt;
  }

  /** Call after each command, with its events. A shot can take the last red peg as it is fired. */
  afterCommand(events: readonly Event[]): void {
    this.predictor.reset();
    this.relax();
    this.isSkipping = false;
    this.hurry = 1;
    this.lingering = null;
    const cleared = winningPlace(this.run.state, events) !== null;
    this.screenDueAt = cleared ? this.now + CELEBRATION_SECONDS : 0;
  }

  /** Call after each tick, with its events. */
  afterTick(events: readonly Event[]): void {
    const { state } = this.run;
    const cleared = winningPlace(state, events) !== null;
    if (cleared && this.tension) this.lingering = { at: this.tension, until: this.now + LINGER_SECONDS };
    // A trick shot is tried again at once.
    if (!state.goal && events.some(({ type }) => type === 'run-lost'))
      this.screenDueAt = this.now + LOSS_SECONDS;
    if (cleared) this.screenDueAt = this.now + CELEBRATION_SECONDS;
    if (events.some(({ type }) => type === 'slot-scored'))
      this.screenDueAt = Math.max(this.screenDueAt, this.now + SLOT_SECONDS);

    this.predictor.look();
    const { suspense } = this.predictor;
    if (!suspense) this.isSkipping = false;
    if (suspense && !this.isSkipping) {
      if (!this.tension) this.host.play({ name: 'drumroll' });
      this.tension = suspense.at;
    } else if (this.tension) {
      this.relax();
      if (!cleared) this.host.play({ name: 'sigh' });
    }
  }

  /** Cuts short the slow motion or the celebration that is going on. */
  skip(): void {
    this.isSkipping = this.tension !== null;
    this.relax();
    this.lingering = null;
    this.screenDueAt = 0;
  }

  /** Moves time on. `heldSeconds` is how long the main button has been down. */
  advance(seconds: number, heldSeconds: number): void {
    this.now += seconds;
    const { tick, shotTick, balls } = this.run.state;
    // A chain of light can outlast the balls.
    const isStalled =
      balls.length > 0 && balls.every(({ stall }) => stall.greyStrikes >= STALLED.greyStrikes);
    const { pace } = isStalled ? STALLED : LONG_TURN;
    const overdue = (tick - shotTick) / TICKS_PER_SECOND - LONG_TURN.afterSeconds;
    const byItself = 1 + (pace - 1) * clamp(overdue / LONG_TURN.rampSeconds, 0, 1);
    const wanted = heldSeconds > HOLD.afterSeconds ? HOLD.pace : byItself;
    this.hurry = this.subject ? 1 : approach(this.hurry, wanted, PACE_RATE, seconds);
  }

  private relax(): void {
    if (this.tension) this.host.endDrumroll();
    this.tension = null;
  }
}
