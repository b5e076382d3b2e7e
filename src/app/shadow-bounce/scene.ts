import type { Painter } from '../../render/painter';
import type { Event } from '../../rules/shadow-bounce/messages';
import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Guide } from '../../sim/shadow-bounce/forecast';
import { approach } from '../effects/easing';
import { Effects } from '../effects/effects';
import { paintBall } from './paint-balls';
import { paintBucket, paintLauncher, paintMount, paintPowerup } from './paint-fixtures';
import { paintGuide } from './paint-guide';
import { paintPegs } from './paint-pegs';
import { sightsOf } from './sights';
import { Tracks } from './tracks';

const LAMP_FADE_RATE = 7;

/** The picture of a run. What lasts is read from the state; events add only what passes. */
export class Scene {
  private readonly effects = new Effects();
  private readonly tracks = new Tracks();
  private boardShownAt = 0;
  private launcherLit = 0;

  constructor(private readonly state: State) {}

  /** Seconds of animation so far. */
  get now(): number {
    return this.effects.now;
  }

  /** Call just before each tick. */
  beforeTick(): void {
    this.tracks.remember(this.state);
  }

  /** Starts the effects of an event. */
  react(event: Event): void {
    if (event.type === 'turn-started') this.tracks.forgetPowerup();
    if (event.type === 'turn-started' && event.turn === 1) {
      this.boardShownAt = this.now;
      this.effects.clear();
    }
    for (const effect of sightsOf(event, this.state)) this.effects.add(effect);
  }

  /** Ages the effects. */
  animate(seconds: number): void {
    this.effects.advance(seconds);
    const target = this.state.phase === 'flying' ? 0 : 1;
    this.launcherLit = approach(this.launcherLit, target, LAMP_FADE_RATE, seconds);
  }

  /** Paints everything, from back to front. */
  paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    const { state, tracks, now } = this;
    paintPegs(painter, state.pegs, now - this.boardShownAt, now);
    paintMount(painter);
    const powerup = tracks.powerupAt(state, blend);
    if (powerup) paintPowerup(painter, powerup, now);
    if (guide) paintGuide(painter, guide, state.tuning.ballRadius, now);
    paintLauncher(painter, aim, this.launcherLit);
    for (const ball of state.balls) paintBall(painter, state, ball, tracks.ballTrail(ball, blend), now);
    paintBucket(painter, tracks.bucketAt(state, blend), state.tuning.bucketWidth);
    this.effects.paint(painter);
  }
}
