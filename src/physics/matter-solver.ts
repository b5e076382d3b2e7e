import Matter from 'matter-js';
import type { Bodies, Motion, Mover, Solid } from '../rules/bodies';
import { capSpeed } from '../rules/bodies';
import { gapTo, isWithin, wayOut } from '../rules/geometry';
import type { Shape } from '../rules/shapes';
import { cornersOf } from '../rules/shapes';
import { direction } from '../rules/trigonometry';
import type { Vector } from '../rules/vector';
import { addScaled, clamp, dot, length, scale, subtract, ZERO } from '../rules/vector';
import { atWalls } from './bounce';
import type { TimedContact } from './flight';
import type { Grid } from './grid';
import { GRAVITY_SCALE, TICK_MILLISECONDS } from './matter-world';

/** As in Matter's own circles, a polygon has about a side for each pixel of radius. */
const SIDES = { fewest: 10, most: 26 };
/** Bodies that share a negative group never collide, so hanging pegs pass through the others. */
const OBSTACLE_GROUP = -1;
/** Walls are boxes so large that no tick crosses them. */
const WALL = { kind: 'box', width: 1000, height: 1000 } as const;

/**
 * Plays one mover's tick with Matter's own solver, adds what it meets to `met`, and gives its motion unless it has left.
 * The world is made afresh each tick, so that a restored run goes on the same.
 */
export function solveWithMatter(
  mover: Mover,
  launch: Vector,
  bodies: Bodies,
  grid: Grid,
  met: TimedContact[],
): Motion | null {
  const { config, edges, sensors } = bodies;
  const { id, radius } = mover;
  const pull = { x: config.wind, y: config.gravity };
  const engine = Matter.Engine.create({ gravity: { ...pull, scale: GRAVITY_SCALE } });
  const ball = createBody({ id, at: mover.at, shape: { kind: 'circle', radius } });
  // The state has no place for a spin.
  Matter.Body.set(ball, {
    mass: 1,
    friction: config.friction,
    frictionAir: config.airDrag,
    inertia: Number.POSITIVE_INFINITY,
  });
  Matter.Body.setVelocity(ball, launch);
  const obstacles = obstaclesNear(mover, 2 * (radius + length(launch) + length(pull)), bodies, grid);
  Matter.Composite.add(engine.world, [ball, ...obstacles.keys()]);

  let motion: Motion = { id, at: mover.at, velocity: launch };
  for (let time = 0; time < config.substeps; time++) {
    const arriving = addScaled(motion.velocity, pull, 1 / config.substeps);
    const from = motion.at;
    Matter.Engine.update(engine, TICK_MILLISECONDS / config.substeps);
    const at = { x: ball.position.x, y: ball.position.y };
    const velocity = capSpeed(Matter.Body.getVelocity(ball), config);
    motion = { id, at, velocity };
    for (const { bodyA, bodyB } of engine.pairs.collisionStart as Matter.Pair[]) {
      const other = bodyA === ball ? bodyB : bodyA;
      const obstacle = obstacles.get(other);
      if (!obstacle) continue;
      const { normal } = wayOut(obstacle, from, radius);
      const rebound = {
        mover: id,
        at,
        normal,
        speed: -dot(subtract(arriving, obstacle.velocity ?? ZERO), normal),
      };
      // A ball that bounced in the last tick may still overlap what it is leaving.
      if (rebound.speed <= 0) continue;
      if (obstacle.mass) obstacle.velocity = Matter.Body.getVelocity(other);
      met.push({
        time,
        contact:
          obstacle.id < 0 ? { kind: 'wall', ...rebound } : { kind: 'strike', solid: obstacle.id, ...rebound },
      });
    }
    const touching = sensors.filter((sensor) => gapTo(sensor, at, radius) <= 0).map((sensor) => sensor.id);
    for (const sensor of touching)
      met.push({ time, contact: { kind: 'touch', mover: id, sensor, at, velocity } });
    if (at.y < edges.floor) continue;
    met.push({ time, contact: { kind: 'exit', mover: id, at, touching } });
    return null;
  }
  return motion;
}

/** Matter's body for each solid and wall within reach. Walls have the id -1. */
function obstaclesNear(
  mover: Mover,
  reach: number,
  { config, edges, kinematicSolids = [] }: Bodies,
  grid: Grid,
): Map<Matter.Body, Solid> {
  const { x, y } = mover.at;
  const half = WALL.width / 2;
  const walls = [
    { x: edges.left - half, y },
    { x: edges.right + half, y },
  ];
  if (edges.ceiling !== undefined) walls.push({ x, y: edges.ceiling - half });
  const solids = [...grid.near(mover.at, reach), ...kinematicSolids].filter(({ id }) =>
    mover.isStoppedBy(id),
  );
  const near: Solid[] = [
    ...solids.sort((a, b) => a.id - b.id),
    ...walls.map((at) => ({ id: -1, at, shape: WALL })),
  ];
  return new Map(
    near
      .filter((solid) => isWithin(solid, mover.at, reach))
      .map((solid) => {
        const isWall = solid.id < 0;
        const body = createBody(solid);
        body.collisionFilter.group = OBSTACLE_GROUP;
        if (solid.mass) setFree(body, solid);
        else Matter.Body.setStatic(body, true);
        // A pair takes the higher restitution of its two bodies, and the ball's is 0.
        body.restitution = (isWall ? atWalls(config) : config).restitution;
        body.isSensor = !isWall && (mover.pierces?.(solid.id) ?? false);
        return [body, solid];
      }),
  );
}

function setFree(body: Matter.Body, { mass, velocity = ZERO }: Solid): void {
  Matter.Body.set(body, { mass, inertia: Number.POSITIVE_INFINITY });
  Matter.Body.setVelocity(body, velocity);
}

function createBody({ at, shape }: Solid): Matter.Body {
  return Matter.Body.create({ position: { x: at.x, y: at.y }, vertices: outlineOf(shape) });
}

/** Corners in clockwise order, round the shape's centre. */
function outlineOf(shape: Shape): Vector[] {
  if (shape.kind !== 'circle') return cornersOf(shape);
  const sides = clamp(2 * Math.ceil(shape.radius / 2), SIDES.fewest, SIDES.most);
  return Array.from({ length: sides }, (_, side) =>
    scale(direction((360 * (side + 0.5)) / sides), shape.radius),
  );
}
