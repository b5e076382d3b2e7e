import Matter from 'matter-js';
import type { Bodies, Layout, Mover, Sensor, Solid } from '../rules/bodies';
import { TICKS_PER_SECOND } from '../rules/field';
import { length, type Vector } from '../rules/vector';
import { Grid } from './grid';
import { createHull, placeHull } from './hulls';

/** What Matter made of one mover's substep. */
export interface Survey {
  readonly mover: Mover;
  /** The velocity at the start of the substep, once air drag has been taken off. */
  velocity: Vector;
  /** All that the mover could meet in the substep, however it bounces. */
  readonly solids: Solid[];
  readonly sensors: Sensor[];
}

const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** Turns pixels a tick squared into Matter's pixels a millisecond squared. */
const GRAVITY_SCALE = 1 / (TICK_MILLISECONDS * TICK_MILLISECONDS);
/** Keeps a shape that only just touches from falling to Matter's rounding. */
const HULL_MARGIN = 0.5;

/** Matter keeps this field on every body; its type definitions leave it out. */
type TimedBody = Matter.Body & { deltaTime: number };

/**
 * Matter's engine and bodies. Matter integrates each mover, and its collision events name what the mover
 * might meet. The bodies are only a cache: every substep sets them afresh from what it is given.
 */
export class MatterWorld {
  private readonly engine = Matter.Engine.create({
    positionIterations: 0,
    velocityIterations: 0,
    constraintIterations: 0,
    gravity: { x: 0, y: 0, scale: GRAVITY_SCALE },
  });
  private source: object | null = null;
  private grid = new Grid([]);
  private readonly moverBodies: Matter.Body[] = [];
  private readonly sensorBodies = new Map<string, Matter.Body>();
  private readonly solidBodies = new Map<number, Matter.Body>();
  private readonly solidOf = new Map<Matter.Body, Solid>();
  private readonly sensorOf = new Map<Matter.Body, Sensor>();
  private surveys: Survey[] = [];

  constructor() {
    const collect = ({ pairs }: Matter.IEventCollision<Matter.Engine>): void => {
      for (const { bodyA, bodyB } of pairs) {
        if (bodyA.isStatic) this.notePair(bodyB, bodyA);
        else this.notePair(bodyA, bodyB);
      }
    };
    Matter.Events.on(this.engine, 'collisionStart', collect);
    Matter.Events.on(this.engine, 'collisionActive', collect);
  }

  /** Runs Matter for `duration` ticks on the movers, with only what is near them in its world. */
  survey(bodies: Bodies, movers: readonly Mover[], duration: number): Survey[] {
    const { gravity } = bodies.laws;
    // Matter moves a body by its velocity after gravity. Starting it half a substep's gravity behind
    // makes that the average velocity, so the mover follows the true parabola and keeps its energy.
    const lag = (gravity * duration) / 2;
    this.index(bodies.layout);
    this.engine.gravity.y = gravity;
    this.surveys = movers.map((mover) => ({ mover, velocity: mover.velocity, solids: [], sensors: [] }));

    const present = bodies.sensors.map((sensor) => this.sensorBody(sensor));
    const launched = this.surveys.map((survey, slot) => {
      const { mover } = survey;
      const travel = (length(mover.velocity) + gravity * duration) * duration + HULL_MARGIN;
      const body = this.moverBody(slot, mover, travel);
      (body as TimedBody).deltaTime = duration * TICK_MILLISECONDS;
      body.frictionAir = bodies.laws.airDrag;
      Matter.Body.setVelocity(body, { x: mover.velocity.x, y: mover.velocity.y - lag });
      present.push(body);
      this.admitSolids(present, mover, travel);
      return { survey, body };
    });
    this.populate(present);
    Matter.Engine.update(this.engine, duration * TICK_MILLISECONDS);

    for (const { survey, body } of launched) {
      const average = Matter.Body.getVelocity(body);
      survey.velocity = { x: average.x, y: average.y - lag };
    }
    return this.surveys;
  }

  /** The polygons in Matter's world after the latest substep. */
  hulls(): Vector[][] {
    return this.engine.world.bodies.map((body) => body.vertices.map(({ x, y }) => ({ x, y })));
  }

  private index(layout: Layout): void {
    if (layout.source === this.source) return;
    this.source = layout.source;
    this.grid = new Grid(layout.solids());
    this.solidBodies.clear();
    this.solidOf.clear();
  }

  /** Matter looks only at the end of an unbounced step, which is up to two travels from where a bounce leads. */
  private moverBody(slot: number, mover: Mover, travel: number): Matter.Body {
    const body = this.moverBodies[slot] ?? createHull('circle', 'mover');
    this.moverBodies[slot] = body;
    placeHull(body, mover.at, { kind: 'circle', radius: mover.radius + 2 * travel });
    return body;
  }

  private sensorBody(sensor: Sensor): Matter.Body {
    const body = this.sensorBodies.get(sensor.id) ?? createHull(sensor.shape.kind, 'still');
    this.sensorBodies.set(sensor.id, body);
    this.sensorOf.set(body, sensor);
    placeHull(body, sensor.at, sensor.shape);
    return body;
  }

  private admitSolids(present: Matter.Body[], mover: Mover, travel: number): void {
    for (const solid of this.grid.near(mover.at, mover.radius + travel)) {
      if (!mover.isStoppedBy(solid.id)) continue;
      const body = this.solidBodies.get(solid.id) ?? this.createSolidBody(solid);
      if (!present.includes(body)) present.push(body);
    }
  }

  private createSolidBody(solid: Solid): Matter.Body {
    const body = createHull(solid.shape.kind, 'still');
    placeHull(body, solid.at, solid.shape);
    this.solidBodies.set(solid.id, body);
    this.solidOf.set(body, solid);
    return body;
  }

  private populate(present: readonly Matter.Body[]): void {
    const { world } = this.engine;
    if (present.length === world.bodies.length && present.every((body, at) => body === world.bodies[at]))
      return;
    Matter.Composite.clear(world, false);
    Matter.Composite.add(world, [...present]);
  }

  private notePair(moving: Matter.Body, still: Matter.Body): void {
    const survey = this.surveys[this.moverBodies.indexOf(moving)];
    const solid = this.solidOf.get(still);
    const sensor = this.sensorOf.get(still);
    if (solid && survey?.mover.isStoppedBy(solid.id)) survey.solids.push(solid);
    if (sensor) survey?.sensors.push(sensor);
  }
}
