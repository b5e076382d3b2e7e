import type { Bodies, Contact, Mover, Placed, Sensor, Solid } from '../rules/bodies';
import { add, addScaled, dot, length, scale, subtract, type Vector } from '../rules/vector';
import { along, bounce, slide } from './bounce';
import type { Grid } from './grid';
import { firstObstacle, type Obstacle } from './obstacles';
import { shove } from './shove';
import { gapTo, impactOn, isWithin, type Sweep } from './sweep';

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

/** One mover's way through one tick: straight stretches along its parabola, with a bounce between each. */
export class Flight {
  at: Vector;
  hasLeft = false;
  /** What the mover could reach in the whole tick, however it bounces. */
  nearSolids: Solid[] = [];
  readonly nearSensors: Sensor[] = [];
  /** Of those, what Matter has reported for this substep, in order of id: Matter's own order depends on its past. */
  private solids: Solid[] = [];
  private sensors: Sensor[] = [];
  private readonly gravity: Vector;
  private acceleration: Vector;
  private remaining = 0;
  private substepEnd = 0;

  /** The tick is flown in substeps of `duration`. What the mover meets is added to `contacts`. */
  constructor(
    readonly mover: Mover,
    public velocity: Vector,
    private readonly bodies: Bodies,
    private readonly duration: number,
    private readonly contacts: TimedContact[],
  ) {
    this.at = mover.at;
    this.gravity = { x: 0, y: bodies.laws.gravity };
    this.acceleration = this.gravity;
  }

  /** The furthest that the mover can go in the coming substep. */
  get travel(): number {
    return (length(this.velocity) + this.gravity.y * this.duration) * this.duration + REACH_MARGIN;
  }

  /** Finds what is near. Call once, before the first substep. */
  lookAround(grid: Grid): void {
    const { travellers } = this.bodies;
    if (travellers?.some((solid) => isWithin(solid, this.at, this.mover.radius))) this.giveWay(grid);
    const { at, mover } = this;
    const reach = mover.radius + length(this.velocity) + this.gravity.y + REACH_MARGIN;
    for (const solid of grid.near(at, reach)) if (mover.isStoppedBy(solid.id)) this.nearSolids.push(solid);
    if (travellers)
      this.nearSolids.push(
        ...travellers.filter((solid) => isWithin(solid, at, reach) && mover.isStoppedBy(solid.id)),
      );
    for (const sensor of this.bodies.sensors) if (isWithin(sensor, at, reach)) this.nearSensors.push(sensor);
  }

  /** Whether the mover could reach a body in the coming substep. */
  canReach(body: Placed<unknown>): boolean {
    return isWithin(body, this.at, this.mover.radius + this.travel);
  }

  /** Whether there is anything that Matter should be asked about in the coming substep. */
  hasCompany(): boolean {
    for (const solid of this.nearSolids) if (this.canReach(solid)) return true;
    for (const sensor of this.nearSensors) if (this.canReach(sensor)) return true;
    return false;
  }

  /** Takes a solid that Matter has paired with the mover. Another mover may have brought it into the world. */
  considerSolid(solid: Solid): void {
    if (this.nearSolids.includes(solid)) insertById(this.solids, solid);
  }

  /** Takes a sensor that Matter has paired with the mover. */
  considerSensor(sensor: Sensor): void {
    insertById(this.sensors, sensor);
  }

  /** Flies until the substep is spent or the mover has left the field. */
  fly(): void {
    this.acceleration = this.gravity;
    this.remaining = this.duration;
    this.substepEnd += this.duration;
    for (let stretch = 0; stretch < MOST_STRETCHES && this.remaining > 0 && !this.hasLeft; stretch++) {
      const sweep = { from: this.at, path: this.pathAhead(), radius: this.mover.radius };
      const obstacle = firstObstacle(sweep, this.solids, this.bodies.edges);
      const share = obstacle?.share ?? 1;
      for (const sensor of this.sensors) this.noteTouch(sensor, sweep, share);
      this.move(sweep.path, share);
      if (obstacle?.met === 'floor') this.leave();
      else if (obstacle) this.rebound(obstacle);
    }
    if (this.solids.length > 0) this.solids = [];
    if (this.sensors.length > 0) this.sensors = [];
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

  private rebound({ met, normal }: Obstacle): void {
    if (!this.meet(met, normal)) return;
    this.acceleration = this.gravity;
    if (dot(this.pathAhead(), normal) < 0) this.restOn(normal);
  }

  /** Notes a contact, and bounces as seen from what was met. Gives false if the mover goes through it instead. */
  private meet(met: Obstacle['met'], normal: Vector, pinnedBy?: readonly number[]): boolean {
    const solid = typeof met === 'object' ? met : null;
    const relative = solid?.velocity ? subtract(this.velocity, solid.velocity) : this.velocity;
    const speed = Math.max(0, -dot(relative, normal));
    const details = { mover: this.mover.id, at: this.at, normal, speed };
    this.note(
      solid
        ? { kind: 'strike', solid: solid.id, ...details, ...(pinnedBy && { pinnedBy }) }
        : { kind: 'wall', ...details },
    );
    if (solid && this.mover.pierces?.(solid.id)) {
      this.nearSolids = this.nearSolids.filter((other) => other !== solid);
      this.solids = this.solids.filter((other) => other !== solid);
      return false;
    }
    if (speed === 0) return true;
    const bounced = bounce(relative, normal, this.bodies.laws);
    this.velocity = solid?.velocity ? add(bounced, solid.velocity) : bounced;
    return true;
  }

  private giveWay(grid: Grid): void {
    const { at, met, isPinned } = shove(this.mover, this.bodies, grid);
    const ids = [...met.keys()].map(({ id }) => id);
    for (const [solid, normal] of met)
      this.meet(solid, normal, isPinned && solid.id === ids.at(-1) ? ids : undefined);
    this.at = at;
  }

  /** A rebound too weak to outlast the substep becomes a slide, with the surface bearing the weight. */
  private restOn(normal: Vector): void {
    const unsupported = addScaled(this.velocity, this.acceleration, this.remaining);
    const final = slide(unsupported, normal, this.bodies.laws.friction);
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

function insertById<Body extends Placed<number | string>>(bodies: Body[], body: Body): void {
  bodies.push(body);
  if (bodies.length > 1) bodies.sort((a, b) => (a.id < b.id ? -1 : 1));
}
