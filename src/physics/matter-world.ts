import Matter from 'matter-js';
import type { PhysicsConfig, Sensor, Solid } from '../rules/bodies';
import { TICKS_PER_SECOND } from '../rules/field';
import type { Vector } from '../rules/vector';
import type { Flight } from './flight';
import { createHull, createPoint, placeHull } from './hulls';

/** A tick, in the unit of time that Matter uses. */
export const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** Turns pixels a tick squared into Matter's pixels a millisecond squared. */
export const GRAVITY_SCALE = 1 / (TICK_MILLISECONDS * TICK_MILLISECONDS);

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
  private readonly moverBodies: Matter.Body[] = [];
  private readonly point = createPoint('mover');
  private readonly sensorBodies = new Map<string, Matter.Body>();
  private readonly solidBodies = new Map<number, Matter.Body>();
  private readonly solidOf = new Map<Matter.Body, Solid>();
  private readonly sensorOf = new Map<Matter.Body, Sensor>();
  private flights: readonly Flight[] = [];
  /** What is in Matter's world for this substep. */
  private readonly present: Matter.Body[] = [];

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

  /** Drops the bodies of a board that is no longer in play. */
  forgetSolids(): void {
    this.solidBodies.clear();
    this.solidOf.clear();
  }

  /** Runs Matter for a substep of `duration` ticks. It takes air drag off each flight, and gives it its candidates. */
  survey(flights: readonly Flight[], config: PhysicsConfig, duration: number): void {
    this.flights = flights;
    if (this.present.length > 0) this.present.length = 0;
    for (let slot = 0; slot < flights.length; slot++) {
      const flight = flights[slot] as Flight;
      if (flight.hasCompany()) this.admit(flight, launch(this.moverBody(slot), flight, config, duration));
      else this.flyAlone(flight, config, duration);
    }
    if (this.present.length === 0) return;
    this.runEngine(config.gravity, duration * TICK_MILLISECONDS);
    for (let slot = 0; slot < flights.length; slot++) {
      const body = this.moverBody(slot);
      if (this.present.includes(body))
        (flights[slot] as Flight).velocity = draggedVelocity(body, config, duration);
    }
  }

  /** The polygons that were in Matter's world in the latest substep. */
  hulls(): Vector[][] {
    return this.present.map((body) => body.vertices.map(({ x, y }) => ({ x, y })));
  }

  /** What the engine would do to a mover with nothing near it, to the last digit, without the engine's overhead. */
  private flyAlone(flight: Flight, config: PhysicsConfig, duration: number): void {
    const body = launch(this.point, flight, config, duration);
    body.force.y = body.mass * config.gravity * GRAVITY_SCALE;
    Matter.Body.update(body, duration * TICK_MILLISECONDS, 1, 1);
    flight.velocity = draggedVelocity(body, config, duration);
  }

  /** Matter looks only at the end of an unbounced step, which is up to two travels from where a bounce leads. */
  private admit(flight: Flight, body: Matter.Body): void {
    placeHull(body, flight.at, { kind: 'circle', radius: flight.mover.radius + 2 * flight.travel });
    this.include(body);
    for (const solid of flight.nearSolids) if (flight.canReach(solid)) this.include(this.solidBody(solid));
    for (const sensor of flight.nearSensors)
      if (flight.canReach(sensor)) this.include(this.sensorBody(sensor));
  }

  private include(body: Matter.Body): void {
    if (!this.present.includes(body)) this.present.push(body);
  }

  private runEngine(gravity: number, milliseconds: number): void {
    const { engine, present } = this;
    const { bodies } = engine.world;
    if (present.length !== bodies.length || present.some((body, index) => body !== bodies[index])) {
      Matter.Composite.clear(engine.world, false);
      Matter.Composite.add(engine.world, present);
    }
    engine.gravity.y = gravity;
    Matter.Engine.update(engine, milliseconds);
  }

  private moverBody(slot: number): Matter.Body {
    this.moverBodies[slot] ??= createHull('circle', 'mover');
    return this.moverBodies[slot];
  }

  private sensorBody(sensor: Sensor): Matter.Body {
    const body = this.sensorBodies.get(sensor.id) ?? createHull(sensor.shape.kind, 'still');
    this.sensorBodies.set(sensor.id, body);
    this.sensorOf.set(body, sensor);
    placeHull(body, sensor.at, sensor.shape);
    return body;
  }

  private solidBody(solid: Solid): Matter.Body {
    const body = this.solidBodies.get(solid.id) ?? createHull(solid.shape.kind, 'still');
    // One that moves is a new object in each tick.
    if (this.solidOf.get(body) === solid) return body;
    placeHull(body, solid.at, solid.shape);
    this.solidBodies.set(solid.id, body);
    this.solidOf.set(body, solid);
    return body;
  }

  private notePair(moving: Matter.Body, still: Matter.Body): void {
    const flight = this.flights[this.moverBodies.indexOf(moving)];
    const solid = this.solidOf.get(still);
    const sensor = this.sensorOf.get(still);
    if (solid) flight?.considerSolid(solid);
    if (sensor) flight?.considerSensor(sensor);
  }
}

/** Sets a body off on a flight's next substep. */
function launch(
  body: Matter.Body,
  { at, velocity }: Flight,
  config: PhysicsConfig,
  duration: number,
): Matter.Body {
  body.position.x = at.x;
  body.position.y = at.y;
  body.frictionAir = config.airDrag;
  (body as TimedBody).deltaTime = duration * TICK_MILLISECONDS;
  Matter.Body.setVelocity(body, { x: velocity.x, y: velocity.y - lag(config, duration) });
  return body;
}

/** From a body that Matter has moved, its velocity at the start of the substep, less air drag. */
function draggedVelocity(body: Matter.Body, config: PhysicsConfig, duration: number): Vector {
  const average = Matter.Body.getVelocity(body);
  return { x: average.x, y: average.y - lag(config, duration) };
}

/**
 * Matter moves a body by its velocity after gravity. Starting it half a substep's gravity behind makes
 * that the average velocity, so the mover follows the true parabola and keeps its energy.
 */
function lag({ gravity }: PhysicsConfig, duration: number): number {
  return (gravity * duration) / 2;
}
