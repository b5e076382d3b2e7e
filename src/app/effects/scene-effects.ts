import type { Vector } from '../../rules/vector';
import type { Host } from '../contracts/match';
import { Camera } from './camera';
import { celebrate } from './celebration';
import { overshoot } from './easing';
import { type Effect, EffectQueue } from './effect-queue';
import { GLOWS } from './glows';
import { bloom } from './kit';

/** By this age, every piece of a board has popped up. */
const SWEEP_IN_SECONDS = 1;

/** A glare is large, so it comes fewer than three times a second however many blasts there are. */
const GLARE_REST_SECONDS = 0.45;
const GLARE_SHAKE_PIXELS = 7;
const WAVE_SECONDS = 0.55;
const POP_SECONDS = 0.3;
const LINGER_SECONDS = 0.55;
const ROCKETS = { board: 5, run: 8 };

/** A match's passing effects and its camera, held to what the player's settings allow. */
export class SceneEffects extends EffectQueue {
  readonly camera = new Camera();
  private boardShownAt = 0;
  private nextGlareAt = 0;
  private lastDestroyed: { readonly at: Vector; readonly until: number } | null = null;

  constructor(readonly host: Host) {
    super();
  }

  /** Seconds, for things that pulse or flicker. With reduced motion it stands still. */
  get clock(): number {
    return this.host.prefersStillness ? 0 : this.now;
  }

  /** Whether pieces are still popping up. */
  get isSweeping(): boolean {
    return !this.host.prefersStillness && this.now - this.boardShownAt < SWEEP_IN_SECONDS;
  }

  /** Whether the board has swept in and every effect has passed. */
  get isSettled(): boolean {
    return this.isEmpty && this.now - this.boardShownAt > SWEEP_IN_SECONDS;
  }

  /** Where the latest target was, for a moment after it has gone. */
  get lastDestroyedAt(): Vector | null {
    return this.lastDestroyed && this.now < this.lastDestroyed.until ? this.lastDestroyed.at : null;
  }

  /** Notes where a target has been destroyed, in case it was the last. */
  noteDestroyed(at: Vector): void {
    this.lastDestroyed = { at, until: this.now + LINGER_SECONDS };
  }

  /** Starts effects. */
  show(effects: readonly Effect[]): void {
    for (const effect of effects) this.add(effect);
  }

  /** Clears the field for a new board. */
  beginBoard(): void {
    this.boardShownAt = this.now;
    this.clear();
  }

  /** Shows the large, bright part of a blast, and shakes the view. */
  glare(at: Vector, radius: number): void {
    if (this.now < this.nextGlareAt) return;
    this.nextGlareAt = this.now + GLARE_REST_SECONDS;
    this.add(bloom({ at, radius: radius * 2.2, colour: GLOWS.fire, seconds: GLARE_REST_SECONDS }));
    this.shake(GLARE_SHAKE_PIXELS);
  }

  /** Shakes the view by so many pixels. */
  shake(pixels: number): void {
    if (!this.host.prefersStillness) this.camera.shake(pixels);
  }

  /** Sets off fireworks for a cleared board, and more for a won run. */
  celebrate(isWon: boolean): void {
    celebrate(this, this.host, isWon ? ROCKETS.run : ROCKETS.board);
  }

  /** Ages the effects, which share in slow motion, and moves the camera, which takes `subject` and `headroom`. */
  animate(seconds: number, pace: number, subject: Vector | null, headroom: number | null = null): void {
    this.advance(seconds * Math.min(1, pace));
    const mayMove = !this.host.prefersStillness;
    this.camera.advance(seconds, mayMove ? subject : null);
    this.camera.easeBack(seconds * Math.max(1, pace), mayMove && !subject ? headroom : null);
  }

  /** The size, from 0 to 1, of a piece that pops up in a wave which reaches it after `share` of its way. */
  entrance(share: number): number {
    const age = this.now - this.boardShownAt;
    return this.isSweeping ? overshoot((age - WAVE_SECONDS * share) / POP_SECONDS) : 1;
  }
}
