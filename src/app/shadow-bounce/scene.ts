import type { Framing, Painter } from '../../render/painter';
import type { Event } from '../../rules/shadow-bounce/messages';
import { pegById } from '../../rules/shadow-bounce/pegs';
import type { Phase, State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Guide } from '../../sim/shadow-bounce/forecast';
import { Camera } from '../effects/camera';
import { approach } from '../effects/easing';
import { Effects } from '../effects/effects';
import type { Host } from '../game';
import { celebrate } from './celebration';
import { paintBall } from './paint-balls';
import { paintBucket, paintLauncher, paintMount, paintPowerup } from './paint-fixtures';
import { paintGuide } from './paint-guide';
import { paintPegs, SWEEP_IN_SECONDS } from './paint-pegs';
import { blastGlare, lastRedBurst, sightsOf } from './sights';
import { Tracks } from './tracks';

/** The launcher is dark while a ball is the lamp, and low while fireworks are. */
const LAUNCHER_LIGHT: Readonly<Record<Phase, number>> = {
  aiming: 1,
  flying: 0,
  summary: 0.3,
  won: 0.3,
  lost: 0.3,
};
const LAMP_FADE_RATE = 7;
const BLAST_SHAKE_PIXELS = 7;
/** A blast's glare is large, so it comes fewer than three times a second however many blasts there are. */
const GLARE_REST_SECONDS = 0.45;
const ROCKETS = { board: 5, run: 8 };

/** The picture of a run. What lasts is read from the state; events add only what passes. */
export class Scene {
  private readonly effects = new Effects();
  private readonly tracks = new Tracks();
  private readonly camera = new Camera();
  private boardShownAt = 0;
  private nextGlareAt = 0;
  private launcherLit = 0;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  /** What is in view. */
  get framing(): Framing {
    return this.camera.framing;
  }

  /** Whether the board has swept in and every effect has passed. */
  get isSettled(): boolean {
    return this.effects.isEmpty && this.effects.now - this.boardShownAt > SWEEP_IN_SECONDS;
  }

  /** Call just before each tick. */
  beforeTick(): void {
    this.tracks.remember(this.state);
  }

  /** Starts the effects of one tick's or one command's events. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'turn-started') this.beginTurn(event.turn);
      if (event.type === 'blast') this.blast(pegById(this.state, event.peg).at, event.radius);
      if (event.type === 'board-cleared') this.finale(events);
      for (const effect of sightsOf(event, this.state)) this.effects.add(effect);
    }
  }

  /** Drops the effects of things that, after a rewind, have not happened. */
  forgetPast(): void {
    this.effects.clear();
    this.tracks.forgetPowerup();
  }

  /** Ages the effects, which share in slow motion, and closes in on `subject` if there is one. */
  animate(seconds: number, pace: number, subject: Vector | null): void {
    this.effects.advance(seconds * Math.min(1, pace));
    this.camera.advance(seconds, this.host.prefersStillness ? null : subject);
    this.launcherLit = approach(this.launcherLit, LAUNCHER_LIGHT[this.state.phase], LAMP_FADE_RATE, seconds);
  }

  /** Paints everything, from back to front. */
  paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    const { state, tracks } = this;
    const isStill = this.host.prefersStillness;
    // With the clock stopped, nothing pulses, flickers or marches.
    const now = isStill ? 0 : this.effects.now;
    paintPegs(painter, state.pegs, isStill ? SWEEP_IN_SECONDS : now - this.boardShownAt, now);
    paintMount(painter);
    const powerup = tracks.powerupAt(state, blend);
    if (powerup) paintPowerup(painter, powerup, now);
    if (guide) paintGuide(painter, guide, state.tuning.ballRadius, now);
    paintLauncher(painter, aim, this.launcherLit);
    for (const ball of state.balls) paintBall(painter, state, ball, tracks.ballTrail(ball, blend), now);
    paintBucket(painter, tracks.bucketAt(state, blend), state.tuning.bucketWidth);
    this.effects.paint(painter);
  }

  private beginTurn(turn: number): void {
    this.tracks.forgetPowerup();
    if (turn > 1) return;
    this.boardShownAt = this.effects.now;
    this.effects.clear();
  }

  private blast(at: Vector, radius: number): void {
    if (this.effects.now < this.nextGlareAt) return;
    this.nextGlareAt = this.effects.now + GLARE_REST_SECONDS;
    this.effects.add(blastGlare(at, radius));
    if (!this.host.prefersStillness) this.camera.shake(BLAST_SHAKE_PIXELS);
  }

  private finale(events: readonly Event[]): void {
    const last = events
      .filter((event) => event.type === 'peg-destroyed')
      .findLast(({ colour }) => colour === 'red');
    for (const effect of last ? lastRedBurst(pegById(this.state, last.peg).at) : []) this.effects.add(effect);
    celebrate(this.effects, this.host, this.state.phase === 'won' ? ROCKETS.run : ROCKETS.board);
  }
}
