import type { Framing, Painter } from '../../../render/painter';
import { bucketCentre } from '../../../rules/shadow-bounce/bucket';
import { hasBucket, winningPlace } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import { clamp, type Vector } from '../../../rules/vector';
import type { Guide } from '../../../sim/shadow-bounce/forecast';
import type { Host, SeenPieces } from '../../contracts/match';
import { approach } from '../../effects/easing';
import { lastBurst } from '../../effects/kit';
import { SceneEffects } from '../../effects/scene-effects';
import { Trails } from '../../effects/trails';
import { FogOfWar } from './adventure/fog-of-war';
import { paintSlots } from './adventure/paint-slots';
import { LanternLights } from './lantern-lights';
import { LightEffects } from './light-effects';
import { paintBall, paintMarker } from './paint-balls';
import { paintBucket, paintLauncher, paintMount, paintPowerup } from './paint-fixtures';
import { paintGuide } from './paint-guide';
import { paintLightPreview } from './paint-light';
import { paintPegs } from './paint-pegs';
import { ShotCounter } from './shot-counter';

/** The launcher is dark while a ball is the lamp, and low while fireworks are. */
const LAUNCHER_LIGHT = { aiming: 1, flying: 0, summary: 0.3, won: 0.3, lost: 0.3 };
const LAMP_FADE_RATE = 7;
/** The share of its light that a ball loses by double speed. Undimmed, one that rattles reaches the flash limit. */
const HURRIED_DIMMING = 0.25;

/** The camera makes room for the arc of a ball that is above one line, and goes home when all fall below another. */
const HIGH_BALL = { watchedAbove: 180, margin: 50, leavingBelow: 500 };
/** What `Trails` knows the bucket and the powerup by. Balls count from 0. */
const IDS = { bucket: -1, powerup: -2 };

/** The picture of a run. What lasts is read from the state; events add only what passes. */
export class Scene {
  private readonly effects: SceneEffects;
  private readonly trails = new Trails();
  private readonly swings = new Trails();
  private readonly fog: FogOfWar;
  private readonly lanterns: LanternLights;
  private readonly light: LightEffects;
  private readonly counter: ShotCounter;
  private launcherLit = 0;
  private ballBrightness = 1;

  constructor(
    private readonly state: State,
    host: Host,
  ) {
    this.effects = new SceneEffects(host);
    this.fog = new FogOfWar(state);
    this.lanterns = new LanternLights(state, this.effects);
    this.light = new LightEffects(state, this.effects, this.lanterns);
    this.counter = new ShotCounter(state, this.effects);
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
    this.swings.remember(this.state.cords?.swinging.flatMap(({ bobs }) => bobs) ?? []);
  }

  /** Starts the effects of one tick's or one command's events. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'turn-started') this.beginTurn(event.turn);
      if (event.type === 'blast') this.effects.glare(pegById(this.state, event.peg).at, event.radius);
      if (event.type === 'teleported') this.trails.forget(event.ball);
    }
    this.light.react(events);
    this.counter.react(events);
    const won = winningPlace(this.state, events);
    if (won) this.finale(won);
  }

  /** Drops the effects of things that, after a rewind, have not happened. */
  forgetPast(): void {
    this.effects.clear();
    this.lanterns.reset();
    this.swings.remember([]);
    this.trails.forget(IDS.powerup);
  }

  /** Ages the effects, which share in slow motion, and closes in on `subject` if there is one. */
  animate(seconds: number, pace: number, subject: Vector | null): void {
    this.effects.animate(seconds, pace, subject, headroomFor(this.state));
    if (this.state.isDark) this.fog.advance(seconds);
    this.launcherLit = approach(this.launcherLit, LAUNCHER_LIGHT[this.state.phase], LAMP_FADE_RATE, seconds);
    const brightness = 1 - HURRIED_DIMMING * clamp(pace - 1, 0, 1);
    this.ballBrightness = approach(this.ballBrightness, brightness, LAMP_FADE_RATE, seconds);
  }

  /** Paints everything, from back to front. */
  paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    const { state, trails, effects, lanterns, swings } = this;
    const now = effects.clock;
    const fog = state.isDark ? this.fog : null;
    paintPegs(painter, state, { effects, lanterns, swings, fog }, blend);
    paintMount(painter);
    const [bucket, powerup] = fixtures(state).map((each) => trails.placeOf(each, blend));
    if (powerup) paintPowerup(painter, powerup, now);
    if (guide?.light) paintLightPreview(painter, state, guide.light, now);
    if (guide) paintGuide(painter, guide, modified(state, 'ballRadius'), now);
    paintLauncher(painter, aim, this.launcherLit);
    for (const ball of state.balls) {
      paintBall(painter, state, ball, trails.of(ball, blend), this.ballBrightness, now);
      paintMarker(painter, trails.placeOf(ball, blend), effects.camera.top);
    }
    if (state.isFinale) paintSlots(painter);
    if (bucket && hasBucket(state)) paintBucket(painter, bucket, modified(state, 'bucketWidth'));
    effects.paint(painter);
    this.counter.paint(painter, state.balls[0] && trails.placeOf(state.balls[0], blend));
  }

  private beginTurn(turn: number): void {
    this.trails.forget(IDS.powerup);
    if (turn > 1) return;
    this.effects.beginBoard();
    this.fog.reset();
    this.lanterns.reset();
    this.swings.remember([]);
  }

  private finale(at: Vector): void {
    this.effects.show(lastBurst(at));
    this.lanterns.lightAll(at);
    this.effects.celebrate(this.state.phase === 'won');
  }
}

/** How far above the field the view should reach, for every ball's whole arc to be in it. Null once the turn is all but over. */
function headroomFor(state: State): number | null {
  if (state.balls.every(({ at, velocity }) => at.y > HIGH_BALL.leavingBelow && velocity.y > 0)) return null;
  if (state.tuning.ceiling === 'closed') return 0;
  // A ball low in the field will most likely meet a peg before it gets out.
  const peaks = state.balls
    .filter(({ at }) => at.y < HIGH_BALL.watchedAbove)
    .map(({ at, velocity }) => at.y - Math.min(0, velocity.y) ** 2 / (2 * modified(state, 'gravity')));
  const height = -Math.min(0, ...peaks);
  return height > 0 ? height + HIGH_BALL.margin : 0;
}

function fixtures(state: State): { id: number; at: Vector }[] {
  const bucket = { id: IDS.bucket, at: bucketCentre(state) };
  return state.powerup ? [bucket, { id: IDS.powerup, at: state.powerup.at }] : [bucket];
}
