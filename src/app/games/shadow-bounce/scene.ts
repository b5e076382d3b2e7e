import type { Framing, Painter } from '../../../render/painter';
import { bucketCentre } from '../../../rules/shadow-bounce/bucket';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { pegById, takesLastRed } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import { isDark } from '../../../rules/shadow-bounce/visibility';
import { clamp, type Vector } from '../../../rules/vector';
import type { Guide } from '../../../sim/shadow-bounce/forecast';
import type { Host, SeenPieces } from '../../contracts/match';
import { approach } from '../../effects/easing';
import { lastBurst } from '../../effects/kit';
import { SceneEffects } from '../../effects/scene-effects';
import { Trails } from '../../effects/trails';
import { FogOfWar } from './adventure/fog-of-war';
import { paintSlots } from './adventure/paint-slots';
import { effectsFor } from './event-effects';
import { paintBall } from './paint-balls';
import { paintBucket, paintLauncher, paintMount, paintPowerup } from './paint-fixtures';
import { paintGuide } from './paint-guide';
import { paintPegs } from './paint-pegs';

/** The launcher is dark while a ball is the lamp, and low while fireworks are. */
const LAUNCHER_LIGHT = { aiming: 1, flying: 0, summary: 0.3, won: 0.3, lost: 0.3 };
const LAMP_FADE_RATE = 7;
/** The share of its light that a ball loses by double speed. Undimmed, one that rattles reaches the flash limit. */
const HURRIED_DIMMING = 0.25;

/** What `Trails` knows the bucket and the powerup by. Balls count from 0. */
const IDS = { bucket: -1, powerup: -2 };

/** The picture of a run. What lasts is read from the state; events add only what passes. */
export class Scene {
  private readonly effects: SceneEffects;
  private readonly trails = new Trails();
  private readonly fog: FogOfWar;
  private launcherLit = 0;
  private ballBrightness = 1;

  constructor(
    private readonly state: State,
    host: Host,
  ) {
    this.effects = new SceneEffects(host);
    this.fog = new FogOfWar(state);
  }

  /** What is in view. */
  get framing(): Framing {
    return this.effects.camera.framing;
  }

  /** Whether the board has swept in and every effect has passed. */
  get clock(): number {
    return this.effects.clock;
  }

  get isSettled(): boolean {
    return this.effects.isSettled;
  }

  /** Brings back what the player had seen of a dark board. */
  recall(seen: SeenPieces | null): void {
    if (seen?.board === this.state.board) this.fog.recall(seen.pieces);
  }

  /** Call just before each tick. */
  beforeTick(): void {
    this.trails.remember([...this.state.balls, ...fixtures(this.state)]);
  }

  /** Starts the effects of one tick's or one command's events. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'turn-started') this.beginTurn(event.turn);
      if (event.type === 'blast') this.effects.glare(pegById(this.state, event.peg).at, event.radius);
      if (event.type === 'teleported') this.trails.forget(event.ball);
      this.effects.show(effectsFor(event, this.state));
    }
    if (takesLastRed(this.state, events)) this.finale(events);
  }

  /** Drops the effects of things that, after a rewind, have not happened. */
  forgetPast(): void {
    this.effects.clear();
    this.trails.forget(IDS.powerup);
  }

  /** Ages the effects, which share in slow motion, and closes in on `subject` if there is one. */
  animate(seconds: number, pace: number, subject: Vector | null): void {
    this.effects.animate(seconds, pace, subject);
    if (isDark(this.state)) this.fog.advance(seconds);
    this.launcherLit = approach(this.launcherLit, LAUNCHER_LIGHT[this.state.phase], LAMP_FADE_RATE, seconds);
    const brightness = 1 - HURRIED_DIMMING * clamp(pace - 1, 0, 1);
    this.ballBrightness = approach(this.ballBrightness, brightness, LAMP_FADE_RATE, seconds);
  }

  /** Paints everything, from back to front. */
  paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    const { state, trails, effects } = this;
    const now = effects.clock;
    paintPegs(painter, state, effects, blend, isDark(this.state) ? this.fog : null);
    paintMount(painter);
    const [bucket, powerup] = fixtures(state).map((each) => trails.placeOf(each, blend));
    if (powerup) paintPowerup(painter, powerup, now);
    if (guide) paintGuide(painter, guide, state.tuning.ballRadius, now);
    paintLauncher(painter, aim, this.launcherLit);
    for (const ball of state.balls) {
      paintBall(painter, state, ball, trails.of(ball, blend), this.ballBrightness, now);
    }
    if (state.isFinale) paintSlots(painter);
    else if (bucket) paintBucket(painter, bucket, modified(state, 'bucketWidth'));
    effects.paint(painter);
  }

  private beginTurn(turn: number): void {
    this.trails.forget(IDS.powerup);
    if (turn > 1) return;
    this.effects.beginBoard();
    this.fog.reset();
  }

  private finale(events: readonly Event[]): void {
    const last = events
      .filter((event) => event.type === 'peg-destroyed')
      .findLast(({ colour }) => colour === 'red');
    if (!last) return;
    this.effects.show(lastBurst(pegById(this.state, last.peg).at));
    this.effects.celebrate(this.state.phase === 'won');
  }
}

function fixtures(state: State): { id: number; at: Vector }[] {
  const bucket = { id: IDS.bucket, at: bucketCentre(state) };
  return state.powerup ? [bucket, { id: IDS.powerup, at: state.powerup.at }] : [bucket];
}
