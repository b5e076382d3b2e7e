import type { Bodies, Contact, Motion, Mover, Sensor, Solid } from '../rules/bodies';
import { capSpeed } from '../rules/bodies';
import { gapTo, impactOn, isWithin, type Sweep } from '../rules/geometry';
import type { Placed } from '../rules/shapes';
import { addScaled, dot, length, scale, subtract, type Vector } from '../rules/vector';
import { along, atWalls, bounce, bounceOffMoving, glideAlong, liftedOff } from './bounce';
import type { Grid } from './grid';
import { firstObstacle, isNearEdge, type Obstacle } from './obstacles';
import { shove } from './shove';

/** A contact, and how far into the tick it happened. */
export interface TimedContact {
  readonly time: number;
  readonly contact: Contact;
}

/** A mover wedged between surfaces stops here, and waits out the substep where it is. */
const MOST_STRETCHES = 8;
/** A sliding mover is lifted by this speed, so that rounding cannot steer it back into the surface. */
const SLIDE_LIFT = 1e-9;
/** Keeps a shape that only just touches from being lost to rounding. */
const REACH_MARGIN = 0.01;

/** Most lists here stay empty, and a flight is made in every tick. */
const NONE: readonly never[] = [];

/** One mover's way through one tick: straight stretches along its parabola, with a bounce between each. */
export class Flight {
  at: Vector;
  hasLeft = false;
  /** What the mover could reach in the rest of the tick at its present speed, however it bounces. */
  nearSolids: readonly Solid[] = NONE;
  nearSensors: readonly Sensor[] = NONE;
  /** Of those, what it could reach in this substep. */
  private solids: readonly Solid[] = NONE;
  private sensors: readonly Sensor[] = NONE;
  /** The solids that it has struck and gone through in this tick. */
  private pierced: Set<Solid> | null = null;
  /** Gravity and wind together, and no less than their length. */
  private readonly gravity: Vector;
  private readonly pull: number;
  private acceleration: Vector;
  private remaining = 0;
  private substepEnd = 0;

  /** The tick is flown in substeps of `duration`. What the mover meets is added to `contacts`. */
  constructor(
    readonly mover: Mover,
    public velocity: Vector,
    private readonly bodies: Bodies,
    private readonly grid: Grid,
    private readonly duration: number,
    private readonly contacts: TimedContact[],
  ) {
    this.at = mover.at;
    const { wind, gravity } = bodies.config;
    this.gravity = { x: wind, y: gravity };
    this.pull = gravity + Math.abs(wind);
    this.acceleration = this.gravity;
  }

  /** The furthest that the mover can go in the coming substep. */
  get travel(): number {
    return (length(this.velocity) + this.pull * this.duration) * this.duration + REACH_MARGIN;
  }

  /** Gives way to any moving solid that has closed on it, and finds what is near. Call before the first substep. */
  begin(): void {
    if (this.bodies.kinematicSolids?.some((solid) => isWithin(solid, this.at, this.mover.radius)))
      this.giveWay();
    // A solid that is pierced while giving way may be struck again in the same tick.
    this.pierced = null;
    this.lookAround();
  }

  /** Where the mover is, and how fast it goes. */
  motion(): Motion {
    const { mover, at, velocity, bodies } = this;
    return {
      id: mover.id,
      at,
      velocity: bodies.checksSpeedGains ? capSpeed(velocity, bodies.config) : velocity,
    };
  }

  /** Whether the mover could reach a body in the coming substep. */
  canReach(body: Placed<unknown>): boolean {
    return isWithin(body, this.at, this.mover.radius + this.travel);
  }

  /** Whether anything lies near the coming substep's path. If so, Matter is asked what the mover might meet. */
  hasCompany(): boolean {
    if (this.nearSolids.length + this.nearSensors.length === 0) return false;
    const { at, mover, travel, duration } = this;
    // Until it bounces, the mover stays in the circle that has its straight path for a diameter.
    const mayBounce = isNearEdge(at, mover.radius, travel, this.bodies.edges);
    const centre = addScaled(at, this.velocity, mayBounce ? 0 : duration / 2);
    const reach =
      mover.radius + (mayBounce ? travel : (travel + this.pull * duration * duration + REACH_MARGIN) / 2);
    for (const solid of this.nearSolids) if (isWithin(solid, centre, reach)) return true;
    for (const sensor of this.nearSensors) if (isWithin(sensor, centre, reach)) return true;
    return false;
  }

  /** Takes a solid that Matter has paired with the mover. Another mover may have brought it into the world. */
  considerSolid(solid: Solid): void {
    if (this.nearSolids.includes(solid)) this.solids = [...this.solids, solid];
  }

  /** Takes a sensor that Matter has paired with the mover. */
  considerSensor(sensor: Sensor): void {
    this.sensors = [...this.sensors, sensor];
  }

  /** Flies until the substep is spent or the mover has left the field. */
  fly(): void {
    this.substepEnd += this.duration;
    if (this.isClear) this.coast();
    else this.flyAmongObstacles();
  }

  private get isClear(): boolean {
    if (this.solids.length + this.sensors.length > 0) return false;
    return !isNearEdge(this.at, this.mover.radius, this.travel, this.bodies.edges);
  }

  /** Most substeps meet nothing. This is one whole stretch, to the last digit, with none of its vectors made. */
  private coast(): void {
    const { at, velocity, gravity, duration } = this;
    this.at = {
      x: at.x + (velocity.x + gravity.x * (duration / 2)) * duration,
      y: at.y + (velocity.y + gravity.y * (duration / 2)) * duration,
    };
    this.velocity = addScaled(velocity, gravity, duration);
  }

  private flyAmongObstacles(): void {
    this.sortCandidates();
    this.acceleration = this.gravity;
    this.remaining = this.duration;
    for (let stretch = 0; stretch < MOST_STRETCHES && this.remaining > 0 && !this.hasLeft; stretch++) {
      const sweep = { from: this.at, path: this.pathAhead(), radius: this.mover.radius };
      const obstacle = firstObstacle(sweep, this.solids, this.bodies.edges);
      const share = obstacle?.share ?? 1;
      for (const sensor of this.sensors) this.noteTouch(sensor, sweep, share);
      this.move(sweep.path, share);
      if (obstacle?.met === 'floor') this.leave();
      else if (obstacle) this.rebound(obstacle);
    }
    this.solids = NONE;
    this.sensors = NONE;
  }

  private lookAround(): void {
    const { at, mover, pierced } = this;
    const reach = mover.radius + length(this.velocity) + this.pull + REACH_MARGIN;
    const near = this.grid.near(at, reach);
    for (const solid of this.bodies.kinematicSolids ?? []) if (isWithin(solid, at, reach)) near.push(solid);
    this.nearSolids =
      near.length === 0 ? near : near.filter((solid) => mover.isStoppedBy(solid.id) && !pierced?.has(solid));
    this.nearSensors = NONE;
    for (const sensor of this.bodies.sensors)
      if (isWithin(sensor, at, reach)) this.nearSensors = [...this.nearSensors, sensor];
  }

  /** A moving solid has added speed, so the mover can reach what was too far away when Matter looked. */
  private lookFurther(): void {
    this.lookAround();
    this.solids = this.nearSolids.filter((solid) => this.canReach(solid));
    this.sensors = this.nearSensors.filter((sensor) => this.canReach(sensor));
    this.sortCandidates();
  }

  /** Ties go to the lower id, and Matter's own order depends on its past. */
  private sortCandidates(): void {
    if (this.solids.length > 1) this.solids = this.solids.toSorted(byId);
    if (this.sensors.length > 1) this.sensors = this.sensors.toSorted(byId);
  }

  private pathAhead(): Vector {
    return scale(addScaled(this.velocity, this.acceleration, this.remaining / 2), this.remaining);
  }

  private move(path: Vector, share: number): void {
    const time = this.remaining * share;
    this.at = addScaled(this.at, path, share);
    this.velocity = addScaled(this.velocity, this.acceleration, time);
    this.remaining -= time;
  }

  private rebound({ met, normal, concaveRadius }: Obstacle): void {
    if (!this.meet(met, normal)) return;
    this.acceleration = this.gravity;
    if (concaveRadius) this.followCurve(normal, concaveRadius);
    const solid = typeof met === 'object' ? met : null;
    // A solid stands still within a tick, even one that has been knocked out of the way.
    if (solid?.mass && dot(this.velocity, normal) < 0) this.passThrough(solid);
    else if (dot(this.pathAhead(), normal) < 0) this.restOn(normal);
    if (this.bodies.checksSpeedGains && solid?.velocity) this.lookFurther();
  }

  /** Inside a curve, a shallow rebound would meet it again at once. This one takes a chord that lasts the substep. */
  private followCurve(normal: Vector, radius: number): void {
    const { velocity, gravity, remaining } = this;
    const lift = ((dot(velocity, velocity) / radius - dot(gravity, normal)) * remaining) / 2;
    this.velocity = liftedOff(velocity, normal, lift) ?? velocity;
  }

  /** Leaves a solid out of the rest of the tick. */
  private passThrough(solid: Solid): void {
    this.pierced ??= new Set();
    this.pierced.add(solid);
    this.nearSolids = this.nearSolids.filter((other) => other !== solid);
    this.solids = this.solids.filter((other) => other !== solid);
  }

  /** Notes a contact, and bounces as seen from what was met. Gives false if the mover goes through it instead. */
  private meet(met: Obstacle['met'], normal: Vector, pinnedBy?: readonly number[]): boolean {
    const solid = typeof met === 'object' ? met : null;
    const relative = solid?.velocity ? subtract(this.velocity, solid.velocity) : this.velocity;
    const speed = Math.max(0, -dot(relative, normal));
    const {
      at,
      mover: { id: mover },
    } = this;
    if (!solid) this.note({ kind: 'wall', mover, at, normal, speed });
    else if (pinnedBy) this.note({ kind: 'strike', solid: solid.id, mover, at, normal, speed, pinnedBy });
    else this.note({ kind: 'strike', solid: solid.id, mover, at, normal, speed });
    if (solid && this.mover.pierces?.(solid.id)) {
      this.passThrough(solid);
      return false;
    }
    if (speed === 0) return true;
    const { config } = this.bodies;
    this.velocity = solid?.velocity
      ? bounceOffMoving(this.velocity, solid, normal, config)
      : bounce(relative, normal, solid ? config : atWalls(config));
    if (this.bodies.checksSpeedGains && solid?.velocity) this.velocity = capSpeed(this.velocity, config);
    return true;
  }

  private giveWay(): void {
    const { at, met, isPinned } = shove(this.mover, this.bodies, this.grid);
    const ids = [...met.keys()].map(({ id }) => id);
    for (const [solid, normal] of met)
      this.meet(solid, normal, isPinned && solid.id === ids.at(-1) ? ids : undefined);
    this.at = at;
  }

  /** A rebound too weak to outlast the substep becomes a slide, with the surface bearing the weight. */
  private restOn(normal: Vector): void {
    const unsupported = addScaled(this.velocity, this.acceleration, this.remaining);
    const final = glideAlong(unsupported, normal, this.bodies.config.friction);
    const initial = along(this.velocity, normal);
    this.acceleration = scale(subtract(final, initial), 1 / this.remaining);
    this.velocity = addScaled(initial, normal, SLIDE_LIFT);
  }

  private leave(): void {
    const { mover, sensors } = this;
    const touching = sensors
      .filter((sensor) => gapTo(sensor, this.at, mover.radius) <= 0)
      .map(({ id }) => id);
    this.note({ kind: 'exit', mover: mover.id, at: this.at, touching });
    this.hasLeft = true;
  }

  private noteTouch(sensor: Sensor, sweep: Sweep, flownShare: number): void {
    const share = gapTo(sensor, sweep.from, sweep.radius) <= 0 ? 0 : impactOn(sensor, sweep)?.share;
    if (share === undefined || share > flownShare) return;
    const { mover, velocity } = this;
    const at = addScaled(sweep.from, sweep.path, share);
    this.note({ kind: 'touch', mover: mover.id, sensor: sensor.id, at, velocity }, this.remaining * share);
  }

  private note(contact: Contact, delay = 0): void {
    this.contacts.push({ time: this.substepEnd - this.remaining + delay, contact });
  }
}

function byId(a: Placed<number | string>, b: Placed<number | string>): number {
  return a.id < b.id ? -1 : 1;
}
