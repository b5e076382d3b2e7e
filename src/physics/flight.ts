import type { Bodies, Contact, Sensor } from '../rules/bodies';
import { addScaled, dot, scale, subtract, type Vector } from '../rules/vector';
import { along, bounce, slide } from './bounce';
import type { Survey } from './matter-world';
import { firstObstacle, type Obstacle } from './obstacles';
import { gapTo, impactOn, type Sweep } from './sweep';

/** A contact, and how far into its substep it happened, in ticks. */
export interface TimedContact {
  readonly time: number;
  readonly contact: Contact;
}

/** A mover wedged between surfaces stops here, and waits out the substep where it is. */
const MOST_STRETCHES = 8;
/** A sliding mover is lifted by this speed, so that rounding cannot steer it back into the surface. */
const SLIDE_LIFT = 1e-9;

/** One mover's way through one substep: straight stretches along its parabola, with a bounce between each. */
export class Flight {
  at: Vector;
  velocity: Vector;
  hasLeft = false;
  readonly contacts: TimedContact[] = [];
  private acceleration: Vector;
  private remaining: number;

  constructor(
    private readonly survey: Survey,
    private readonly bodies: Bodies,
    private readonly duration: number,
  ) {
    this.at = survey.mover.at;
    this.velocity = survey.velocity;
    this.acceleration = this.gravity();
    this.remaining = duration;
    // Matter's order depends on its past, and must not decide a tie.
    survey.solids.sort((a, b) => a.id - b.id);
    survey.sensors.sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** Flies until the substep is spent or the mover has left the field. */
  fly(): void {
    for (let stretch = 0; stretch < MOST_STRETCHES && this.remaining > 0 && !this.hasLeft; stretch++) {
      const sweep = { from: this.at, path: this.pathAhead(), radius: this.survey.mover.radius };
      const obstacle = firstObstacle(sweep, this.survey.solids, this.bodies.edges);
      const share = obstacle?.share ?? 1;
      for (const sensor of this.survey.sensors) this.noteTouch(sensor, sweep, share);
      this.move(sweep.path, share);
      if (obstacle?.met === 'floor') this.leave();
      else if (obstacle) this.rebound(obstacle);
    }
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
    const speed = Math.max(0, -dot(this.velocity, normal));
    const details = { mover: this.survey.mover.id, at: this.at, normal, speed };
    this.note(
      typeof met === 'object' ? { kind: 'strike', solid: met.id, ...details } : { kind: 'wall', ...details },
    );
    if (speed > 0) this.velocity = bounce(this.velocity, normal, this.bodies.laws);
    this.acceleration = this.gravity();
    if (dot(this.pathAhead(), normal) < 0) this.restOn(normal);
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
    const { mover, sensors } = this.survey;
    const touching = sensors
      .filter((sensor) => gapTo(sensor, this.at, mover.radius) <= 0)
      .map(({ id }) => id);
    this.note({ kind: 'exit', mover: mover.id, at: this.at, touching });
    this.hasLeft = true;
  }

  private noteTouch(sensor: Sensor, sweep: Sweep, flownShare: number): void {
    const share = gapTo(sensor, sweep.from, sweep.radius) <= 0 ? 0 : impactOn(sensor, sweep)?.share;
    if (share === undefined || share > flownShare) return;
    this.note({ kind: 'touch', mover: this.survey.mover.id, sensor: sensor.id }, this.remaining * share);
  }

  private note(contact: Contact, delay = 0): void {
    this.contacts.push({ time: this.duration - this.remaining + delay, contact });
  }

  private gravity(): Vector {
    return { x: 0, y: this.bodies.laws.gravity };
  }
}
