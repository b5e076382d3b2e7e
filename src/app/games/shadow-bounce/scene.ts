import type { Framing, Painter } from '../../../render/painter';
import { bucketCentres } from '../../../rules/shadow-bounce/bucket';
import { hasBucket, winningPlace } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import { clamp, type Vector } from '../../../rules/vector';
import type { Guide } from '../../../sim/shadow-bounce/forecast';
import type { Host, Match, SeenPieces } from '../../contracts/match';
import { approach } from '../../effects/easing';
import { lastBurst } from '../../effects/kit';
import { SceneEffects } from '../../effects/scene-effects';
import { type Moving, Trails } from '../../effects/trails';
import { FogOfWar } from './adventure/fog-of-war';
import { paintSlots } from './adventure/paint-slots';
import { LanternLights } from './lantern-lights';
import { LightEffects } from './light-effects';
import { paintBall, paintMarker } from './paint-balls';
import { paintBucket, paintLauncher, paintMount, paintPowerup } from './paint-fixtures';
import { paintGuide } from './paint-guide';
import { paintLightPreview } from './paint-light';
import { type PegEffects, paintPegs } from './paint-pegs';
import { sceneryOf as usualSceneryOf } from './scenes';
import { ShotCounter } from './shot-counter';

/** The launcher is dark while a ball is the lamp, and low while fireworks are. */
const LAUNCHER_LIGHT = { aiming: 1, flying: 0, summary: 0.3, won: 0.3, lost: 0.3 };
const LAMP_FADE_RATE = 7;
/** The share of its light that a ball loses by double speed. Undimmed, one that rattles reaches the flash limit. */
const HURRIED_DIMMING = 0.25;

/** The camera makes room for the arc of a ball that is above one line, and goes home when all fall below another. */
const HIGH_BALL = { watchedAbove: 180, margin: 50, leavingBelow: 500 };
/** What `Trails` knows the powerup by. Balls count up from 0, and buckets down from the powerup. */
const POWERUP_ID = -1;

/** The picture of a run. What lasts is read from the state; events add only what passes. */
export class Scene {
  /** Its pictures, if it needs more than the game's. */
  declare readonly sprites: Match['sprites'];
  protected readonly effects: SceneEffects;
  private readonly trails = new Trails();
  private readonly swings = new Trails();
  private readonly fog: FogOfWar;
  protected readonly lanterns: LanternLights;
  protected readonly light: LightEffects;
  protected readonly counter: Pick<ShotCounter, 'react' | 'paint'>;
  /** Paints what a peg wears, just before the peg. */
  declare protected readonly dress: PegEffects['dress'];
  private launcherLit = 0;
  private ballBrightness = 1;

  constructor(
    protected readonly state: State,
    host: Host,
    readonly sceneryOf = usualSceneryOf,
  ) {
    this.effects = new SceneEffects(host);
    this.fog = new FogOfWar(state);
    this.lanterns = new LanternLights(state, this.effects, sceneryOf);
    this.light = new LightEffects(state, this.effects, this.lanterns);
    this.counter = new ShotCounter(state, this.effects);
  }

  /** What is in view. */
  get framing(): Framing {
    return this.effects.camera.framing;
  }

  /** Seconds, for things that pulse or drift. */
  get clock(): number {
    return this.effects.clock;
  }

  /** Whether the board has swept in and every effect has passed. */
  get isSettled(): boolean {
    return this.effects.isSettled;
  }

  /** Brings back what the player had seen of a dark board. */
  recall(seen: SeenPieces | null): void {
    if (seen?.board === this.state.board) this.fog.recall(seen.pieces);
  }

  /** Call just before each tick. */
  beforeTick(): void {
    this.trails.remember([...this.state.balls, ...bucketsOf(this.state), ...powerupsOf(this.state)]);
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
    this.trails.forget(POWERUP_ID);
  }

  /** Ages the effects, which share in slow motion, and closes in on `subject` if there is one. */
  animate(seconds: number, pace: number, subject: Vector | null, headroom = headroomFor(this.state)): void {
    this.effects.animate(seconds, pace, subject, headroom);
    if (this.state.isDark) this.fog.advance(seconds);
    this.launcherLit = approach(this.launcherLit, LAUNCHER_LIGHT[this.state.phase], LAMP_FADE_RATE, seconds);
    const brightness = 1 - HURRIED_DIMMING * clamp(pace - 1, 0, 1);
    this.ballBrightness = approach(this.ballBrightness, brightness, LAMP_FADE_RATE, seconds);
  }

  /** Paints everything, from back to front. */
  paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    const { state, trails, effects, lanterns, swings, dress } = this;
    const now = effects.clock;
    const fog = state.isDark ? this.fog : null;
    paintPegs(painter, state, { effects, lanterns, swings, fog, dress }, blend);
    paintMount(painter);
    for (const powerup of powerupsOf(state)) paintPowerup(painter, trails.placeOf(powerup, blend), now);
    const board = { pegs: state.pegs, tuning: { flashRadius: modified(state, 'flashRadius') } };
    for (let each = guide; each; each = each.next) {
      if (each.light) paintLightPreview(painter, board, each.light, now);
      paintGuide(painter, each, modified(state, 'ballRadius'), now);
    }
    paintLauncher(painter, aim, this.launcherLit);
    for (const ball of state.balls) {
      paintBall(painter, state, ball, trails.of(ball, blend), this.ballBrightness, now);
      paintMarker(painter, trails.placeOf(ball, blend), effects.camera.top);
    }
    if (state.isFinale) paintSlots(painter);
    for (const bucket of hasBucket(state) ? bucketsOf(state) : [])
      paintBucket(painter, trails.placeOf(bucket, blend), modified(state, 'bucketWidth'));
    effects.paint(painter);
    this.counter.paint(painter, state.balls[0] && trails.placeOf(state.balls[0], blend));
  }

  private beginTurn(turn: number): void {
    this.trails.forget(POWERUP_ID);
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

function bucketsOf(state: State): Moving[] {
  return bucketCentres(state).map((at, index) => ({ id: POWERUP_ID - 1 - index, at }));
}

function powerupsOf({ powerup }: State): Moving[] {
  return powerup ? [{ id: POWERUP_ID, at: powerup.at }] : [];
}
