import Matter from 'matter-js';
import type { Cord, CordConfig } from '../rules/cords';
import { dot, type Vector } from '../rules/vector';
import { createPoint } from './hulls';
import { GRAVITY_SCALE, TICK_MILLISECONDS } from './matter-world';

/** The parts of Matter's solver that its type definitions leave out. */
interface ConstraintSolver {
  preSolveAll(bodies: readonly Matter.Body[]): void;
  solveAll(constraints: readonly Matter.Constraint[], milliseconds: number): void;
  postSolveAll(bodies: readonly Matter.Body[]): void;
}

type BobBody = Matter.Body & {
  deltaTime: number;
  readonly positionPrev: Matter.Vector;
  readonly constraintImpulse: Matter.Vector;
};

/** Matter's bodies and constraints for any cord of one size. */
interface Chain {
  readonly start: Matter.Body;
  readonly bobs: readonly BobBody[];
  readonly end: Matter.Body;
  readonly links: readonly Matter.Constraint[];
}

const SUBSTEPS = 2;
const SUBSTEP_MILLISECONDS = TICK_MILLISECONDS / SUBSTEPS;
/** A longer cord needs more passes of the solver, or it stretches. */
const PASSES = { linksForEach: 12, most: 16 };
/** A bob that is slower than this, in pixels a tick, counts as still. */
const STILL_SPEED = 0.05;
const solver = Matter.Constraint as unknown as ConstraintSolver;

/**
 * Swings cords with Matter's integrator and constraint solver. Links join the centres of bodies that cannot turn, so no
 * sine enters, and every engine agrees. The bodies are only a cache: each tick sets them afresh from the cord.
 */
export class CordSolver {
  private readonly chains = new Map<number, Chain>();

  /** A cord one tick later. */
  swing(cord: Cord, config: CordConfig): Cord {
    const chain = this.chainFor(cord);
    load(chain, cord, config);
    const passes = Math.min(PASSES.most, Math.ceil(chain.links.length / PASSES.linksForEach));
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      for (const body of chain.bobs) Matter.Body.update(body, SUBSTEP_MILLISECONDS, 1, 1);
      solver.preSolveAll(chain.bobs);
      // Matter softens a link in proportion to any step shorter than a whole tick.
      for (let pass = 0; pass < passes; pass++) solver.solveAll(chain.links, TICK_MILLISECONDS);
      solver.postSolveAll(chain.bobs);
    }
    return unload(chain, cord);
  }

  private chainFor({ bobs, lengths }: Cord): Chain {
    const size = bobs.length + lengths.length;
    const chain = this.chains.get(size) ?? createChain(bobs.length, lengths.length);
    this.chains.set(size, chain);
    return chain;
  }
}

function createChain(bobCount: number, linkCount: number): Chain {
  const start = createPoint('still');
  const bobs = Array.from({ length: bobCount }, () => createPoint('mover') as BobBody);
  const end = createPoint('still');
  const bodies = [start, ...bobs, end];
  const links = Array.from({ length: linkCount }, (_, index) =>
    Matter.Constraint.create({ bodyA: bodies[index], bodyB: bodies[index + 1], stiffness: 1 }),
  );
  return { start, bobs, end, links };
}

function load(chain: Chain, { start, bobs, end, lengths }: Cord, config: CordConfig): void {
  copyInto(chain.start.position, start);
  copyInto(chain.end.position, end ?? start);
  chain.links.forEach((link, index) => {
    link.length = lengths[index] as number;
  });
  bobs.forEach(({ at, velocity, impulse, weight }, index) => {
    const body = chain.bobs[index] as BobBody;
    copyInto(body.position, at);
    copyInto(body.constraintImpulse, impulse);
    body.positionPrev.x = at.x - velocity.x / SUBSTEPS;
    body.positionPrev.y = at.y - velocity.y / SUBSTEPS;
    body.deltaTime = SUBSTEP_MILLISECONDS;
    body.frictionAir = config.swingDrag;
    body.mass = weight;
    body.inverseMass = 1 / weight;
    body.force.y = weight * config.swingGravity * GRAVITY_SCALE;
  });
}

function unload(chain: Chain, cord: Cord): Cord {
  const bobs = cord.bobs.map(({ id, shape, weight }, index) => {
    const { position, positionPrev, constraintImpulse } = chain.bobs[index] as BobBody;
    const { x, y } = position;
    const velocity = { x: (x - positionPrev.x) * SUBSTEPS, y: (y - positionPrev.y) * SUBSTEPS };
    const impulse = { x: constraintImpulse.x, y: constraintImpulse.y };
    return { id, shape, weight, at: { x, y }, velocity, impulse };
  });
  const isStill = bobs.every(({ velocity }) => dot(velocity, velocity) < STILL_SPEED * STILL_SPEED);
  const { start, end, lengths, stillTicks } = cord;
  return { start, bobs, end, lengths, stillTicks: isStill ? stillTicks + 1 : 0 };
}

function copyInto(target: Matter.Vector, { x, y }: Vector): void {
  target.x = x;
  target.y = y;
}
