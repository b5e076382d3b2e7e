import Matter from 'matter-js';
import { TICKS_PER_SECOND } from '../src/rules/field';
import { CLASSIC_TUNING } from '../src/rules/shadow-bounce/tuning';
import type { Vector } from '../src/rules/vector';

const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
const LOSSLESS = { restitution: 1, friction: 0, frictionStatic: 0, frictionAir: 0 };

/** The baseline: Matter.js used the ordinary way, with every body in the world and its own solver. */
export class PlainMatter {
  readonly engine = Matter.Engine.create();
  readonly ball = Matter.Bodies.circle(0, 0, CLASSIC_TUNING.ballRadius, {
    ...LOSSLESS,
    inertia: Number.POSITIVE_INFINITY,
  });

  constructor(fixed: readonly Matter.Body[], gravity = CLASSIC_TUNING.gravity) {
    Object.assign(this.engine.gravity, { y: gravity, scale: 1 / TICK_MILLISECONDS ** 2 });
    for (const body of fixed) Matter.Body.set(body, { isStatic: true, ...LOSSLESS });
    Matter.Composite.add(this.engine.world, [...fixed, this.ball]);
  }

  /** Puts the ball at a point, with a velocity in pixels a tick. */
  launch(at: Vector, velocity: Vector): void {
    Matter.Body.setPosition(this.ball, at);
    Matter.Body.setVelocity(this.ball, velocity);
  }

  /** Plays one tick, in the same substeps as ours. */
  tick(): void {
    const { substeps } = CLASSIC_TUNING;
    for (let substep = 0; substep < substeps; substep++)
      Matter.Engine.update(this.engine, TICK_MILLISECONDS / substeps);
  }
}
