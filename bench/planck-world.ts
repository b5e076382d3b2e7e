import { type Body, Box, Circle, DistanceJoint, World } from 'planck';
import { TICKS_PER_SECOND } from '../src/rules/field';
import { STANDARD_SIZES } from '../src/rules/shadow-bounce/board';
import { ropesOf } from '../src/rules/shadow-bounce/hanging-pegs';
import { CLASSIC_TUNING } from '../src/rules/shadow-bounce/tuning';
import { scale, type Vector, ZERO } from '../src/rules/vector';
import type { BenchField } from './fields';

const PIXELS_PER_METRE = 50;
const WALL_THICKNESS = 100;
const LOSSLESS = { restitution: 1, friction: 0, density: 1 };
/** Bodies that share a negative group never collide. */
const PEG_GROUP = -1;
const metres = (pixels: Vector): Vector => scale(pixels, 1 / PIXELS_PER_METRE);
const circle = (radius: number): Circle => new Circle(radius / PIXELS_PER_METRE);

/**
 * The stronger baseline: planck.js at one step a tick, with its own continuous collision, and distance joints for a rope.
 * Its only rule is to take out a blue peg that is struck, so it does nothing for a lantern.
 */
export class PlanckWorld {
  private readonly world = new World(metres({ x: 0, y: CLASSIC_TUNING.gravity * TICKS_PER_SECOND ** 2 }));
  private readonly ball = this.world.createDynamicBody({ fixedRotation: true });
  private readonly pegs: Body[];
  private readonly struck: Body[] = [];

  constructor(private readonly field: BenchField) {
    const { world } = this;
    const { board, edges } = field;
    this.ball.createFixture(circle(CLASSIC_TUNING.ballRadius), LOSSLESS);
    for (const x of [edges.left - WALL_THICKNESS / 2, edges.right + WALL_THICKNESS / 2]) {
      const half = metres({ x: WALL_THICKNESS / 2, y: 2 * edges.floor });
      world.createBody(metres({ x, y: 0 })).createFixture(new Box(half.x, half.y), LOSSLESS);
    }
    this.pegs = board.pegs.map((peg) => {
      const body = world.createBody({ position: metres(peg), fixedRotation: true, userData: peg.colour });
      body.createFixture(circle(STANDARD_SIZES.round), { ...LOSSLESS, filterGroupIndex: PEG_GROUP });
      return body;
    });
    for (const rope of ropesOf(board.pegs)) this.string(rope.flatMap((id) => this.pegs[id] ?? []));
    world.on('begin-contact', (contact) => {
      const bodies = [contact.getFixtureA(), contact.getFixtureB()].map((fixture) => fixture.getBody());
      this.struck.push(...bodies.filter((body) => body.getUserData() === 'blue'));
    });
  }

  /** How far down the ball is, in pixels. */
  get ballY(): number {
    return this.ball.getPosition().y * PIXELS_PER_METRE;
  }

  /** Puts every peg back, and the ball at a point with a velocity in pixels a tick. */
  launch(at: Vector, velocity: Vector): void {
    this.field.board.pegs.forEach((peg, id) => {
      const body = this.pegs[id] as Body;
      if (!body.isActive()) body.setActive(true);
      if (peg.rope === undefined) return;
      body.getFixtureList()?.setFilterMaskBits(0xffff);
      body.setPosition(metres(peg));
      body.setLinearVelocity(ZERO);
    });
    this.ball.setPosition(metres(at));
    this.ball.setLinearVelocity(metres(scale(velocity, TICKS_PER_SECOND)));
  }

  /** Plays one tick. A struck peg on a rope stays as a knot that nothing hits. */
  tick(): void {
    this.world.step(1 / TICKS_PER_SECOND);
    for (const body of this.struck.splice(0)) {
      if (body.getJointList()) body.getFixtureList()?.setFilterMaskBits(0);
      else body.setActive(false);
    }
  }

  private string(rope: readonly Body[]): void {
    for (const bob of rope.slice(1, -1)) {
      bob.setDynamic();
      bob.setLinearDamping(CLASSIC_TUNING.swingDrag * TICKS_PER_SECOND);
      bob.setGravityScale(CLASSIC_TUNING.swingGravity / CLASSIC_TUNING.gravity);
    }
    rope.reduce((from, to) => {
      this.world.createJoint(new DistanceJoint({}, from, to, from.getPosition(), to.getPosition()));
      return to;
    });
  }
}
