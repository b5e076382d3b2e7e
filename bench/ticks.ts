import Matter from 'matter-js';
import { Physics } from '../src/physics/physics';
import type { Bodies, Edges } from '../src/rules/bodies';
import { LAUNCHER, launchDirection } from '../src/rules/shadow-bounce/balls';
import { restoreGreenPeg } from '../src/rules/shadow-bounce/pegs';
import { rules, start } from '../src/rules/shadow-bounce/rules';
import type { State } from '../src/rules/shadow-bounce/state';
import { CLASSIC_TUNING } from '../src/rules/shadow-bounce/tuning';
import { scale } from '../src/rules/vector';
import { Run } from '../src/sim/run';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { fan, ShotSearch, SURVEY } from '../src/sim/shadow-bounce/search';
import { finish } from '../src/sim/work';
import { type BenchField, latticeField, litField } from './fields';
import { type Finding, interleave, speedFinding, time } from './measure';
import { PlainMatter } from './plain-matter';
import { PlanckWorld } from './planck-world';

const SHOT_TICKS = SURVEY.horizon.ticks;
/** Narrow enough that no shot meets the right-hand wall, so that both fields see the same flights. */
const WIDEST_DEGREES = 50;
const WALL_THICKNESS = 100;
const BASELINE_HINT_SHOTS = 25;

/** The cost of a whole tick with one ball, on both fields. */
export function tickFindings(): Finding[] {
  const [small, large] = [latticeField(1), latticeField(10)];
  const micros = interleave({
    ours: ourTicks(small, 200),
    plain: plainTicks(small, 10),
    oursLarge: ourTicks(large, 200),
    plainLarge: plainTicks(large, 2),
  });
  const growth = micros.oursLarge / micros.ours;
  return [
    speedFinding('A tick, 165 pegs', micros.ours, micros.plain, 'µs', 10),
    speedFinding('A tick, 1,650 pegs', micros.oursLarge, micros.plainLarge, 'µs', 100),
    {
      measure: 'Our tick, 1,650 pegs against 165',
      ours: '',
      baseline: '',
      result: `${growth.toFixed(2)}× the cost`,
      target: '1.3× at most',
      isMet: growth <= 1.3,
    },
  ];
}

/** The same against planck.js, and again with lanterns and a swinging rope. */
export function planckFindings(): Finding[] {
  const [plain, lit] = [latticeField(1), litField()];
  const micros = interleave({
    ours: ourTicks(plain, 200),
    planck: planckTicks(plain, 200),
    oursLit: ourTicks(lit, 200),
    planckLit: planckTicks(lit, 200),
  });
  return [
    speedFinding('A tick, 165 pegs, against planck.js', micros.ours, micros.planck, 'µs', 5),
    speedFinding(
      'The same with 7 lanterns and a swinging rope of 12',
      micros.oursLit,
      micros.planckLit,
      'µs',
      2,
    ),
  ];
}

/** The first pass of a hint, against the baseline playing an eighth as many shots. */
export function hintFinding(): Finding {
  const field = latticeField(1);
  const { state } = start({ seed: 1, boards: [field.board] });
  const plain = plainTicks(field, BASELINE_HINT_SHOTS);
  const millis = interleave({
    ours: () => time(() => finish(new ShotSearch(rules).survey(state))),
    plain: () => (plain() * BASELINE_HINT_SHOTS * SHOT_TICKS) / 1000,
  });
  return speedFinding("A hint's 200 aims, against 25 baseline shots", millis.ours, millis.plain, 'ms', 1);
}

/** A trial that gives microseconds a tick. Only ticks with the ball in flight are timed. */
function ourTicks({ board, edges }: BenchField, shots: number): () => number {
  const { state } = start({ seed: 1, boards: [board] });
  // With no green peg there is only ever one ball.
  restoreGreenPeg(state);
  const onField = { ...rules, bodies: (current: State) => withEdges(rules.bodies(current), edges) };
  const physics = new Physics();
  return () => {
    let [millis, ticks] = [0, 0];
    for (const degrees of fan(shots, WIDEST_DEGREES)) {
      const run = new Run(onField, rules.copy(state), physics);
      run.send({ type: 'fire', aim: aimAt(degrees) });
      millis += time(() => {
        while (run.state.tick < SHOT_TICKS && run.state.phase === 'flying') run.tick();
      });
      ticks += run.state.tick;
    }
    return (millis * 1000) / ticks;
  };
}

/** The same for the baseline, whose only rule is to remove a blue peg when it is struck. */
function plainTicks({ board, edges }: BenchField, shots: number): () => number {
  const pegs = board.pegs.map(({ x, y, colour }) => Matter.Bodies.circle(x, y, 16, { label: colour }));
  const walls = [edges.left - WALL_THICKNESS / 2, edges.right + WALL_THICKNESS / 2].map((x) =>
    Matter.Bodies.rectangle(x, 0, WALL_THICKNESS, 4 * edges.floor),
  );
  const plain = new PlainMatter([...pegs, ...walls]);
  const { world } = plain.engine;
  const removed = new Set<Matter.Body>();
  Matter.Events.on(plain.engine, 'collisionEnd', ({ pairs }) => {
    for (const body of pairs
      .flatMap(({ bodyA, bodyB }) => [bodyA, bodyB])
      .filter(({ label }) => label === 'blue')) {
      Matter.Composite.remove(world, body);
      removed.add(body);
    }
  });
  return () => {
    let [millis, ticks] = [0, 0];
    for (const degrees of fan(shots, WIDEST_DEGREES)) {
      Matter.Composite.add(world, [...removed]);
      removed.clear();
      plain.launch(LAUNCHER, scale(launchDirection(aimAt(degrees)), CLASSIC_TUNING.launchSpeed));
      millis += time(() => {
        for (let tick = 0; tick < SHOT_TICKS && plain.ball.position.y < edges.floor; tick++, ticks++)
          plain.tick();
      });
    }
    return (millis * 1000) / ticks;
  };
}

/** The same for planck.js. */
function planckTicks(field: BenchField, shots: number): () => number {
  const world = new PlanckWorld(field);
  return () => {
    let [millis, ticks] = [0, 0];
    for (const degrees of fan(shots, WIDEST_DEGREES)) {
      world.launch(LAUNCHER, scale(launchDirection(aimAt(degrees)), CLASSIC_TUNING.launchSpeed));
      millis += time(() => {
        for (let tick = 0; tick < SHOT_TICKS && world.ballY < field.edges.floor; tick++, ticks++)
          world.tick();
      });
    }
    return (millis * 1000) / ticks;
  };
}

/** Changes the bodies in place, since a copy would be timed as part of the tick. */
function withEdges(bodies: { edges: Edges } & Omit<Bodies, 'edges'>, edges: Edges): Bodies {
  bodies.edges = edges;
  return bodies;
}
