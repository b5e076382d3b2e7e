import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addModifier } from '../../src/rules/shadow-bounce/modifiers';
import { powerById } from '../../src/rules/shadow-bounce/powers';
import { playOut } from '../../src/sim/script';
import { aimAt } from '../../src/sim/shadow-bounce/aim';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { Forecaster } from '../../src/sim/shadow-bounce/forecast';
import { Memory } from '../../src/sim/shadow-bounce/memory';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blue, board, grey } from '../support/boards';
import { expectRestorable, runOf } from '../support/replays';

const BOARDS = pegGame.format.builtInBoards('adventure');
const named = (name) => BOARDS.find((each) => each.name === name);
const runOn = (each, options) => runOf(pegGame, { mode: 'adventure', boards: [each], ...options });
const between = (min, max) => fc.double({ min, max, noNaN: true });

/** From a point to a peg's outline, worked out apart from the code under test. */
function distanceTo({ at, outline }, { x, y }) {
  if (outline.kind === 'circle') return Math.hypot(x - at.x, y - at.y) - outline.radius;
  const [range, angle] = [
    Math.hypot(x - at.x, y - at.y),
    Math.atan2(y - at.y, x - at.x) - Math.atan2(outline.axis?.y ?? 0, outline.axis?.x ?? 1),
  ];
  return Math.hypot(
    Math.max(0, Math.abs(range * Math.cos(angle)) - outline.width / 2),
    Math.max(0, Math.abs(range * Math.sin(angle)) - outline.height / 2),
  );
}

function thrown(each, at, velocity, options) {
  const run = runOn(each, options);
  run.send({ type: 'fire', aim: aimAt(0) });
  Object.assign(run.state.balls[0], { at, velocity });
  return run;
}

test('a ball leaves a turned brick at the true angle', () => {
  fc.assert(
    fc.property(between(-40, 40), (angle) => {
      const each = board({ ...grey(500, 400, 'horizontal'), angle }, blue(20, 20));
      const radians = (angle * Math.PI) / 180;
      const run = thrown(
        each,
        { x: 500 + 24 * Math.sin(radians), y: 350 },
        { x: 0, y: 20 },
        { restitution: 1, gravity: 0.02 },
      );
      while (run.contacts.length === 0) run.tick();
      const { x, y } = run.state.balls[0].velocity;
      expect(Math.atan2(x, -y)).toBeCloseTo(2 * radians, 2);
    }),
  );
});

test('a ball slides along a curved row of bricks', () => {
  const slides = Array.from({ length: 60 }, (_, step) => {
    const run = runOn(named('The Bowl'));
    run.send({ type: 'fire', aim: aimAt(30 + step / 2) });
    return [...playOut(run, ({ phase }) => (phase === 'flying' ? [] : null), { maxTicks: 2000 })].some(
      ({ style }) => style === 'slide',
    );
  });
  expect(slides.filter(Boolean).length).toBeGreaterThan(3);
});

test('a moving peg never swallows a ball', () => {
  const courses = fc.oneof(
    fc.record({
      slide: fc.record({ x: between(-200, 200), y: between(-100, 100), seconds: fc.constant(3) }),
    }),
    fc.record({
      orbit: fc.record({ x: between(380, 620), y: between(300, 500), seconds: fc.constantFrom(-3, 3) }),
    }),
  );
  let strikes = 0;
  fc.assert(
    fc.property(
      courses,
      fc.constantFrom('round', 'horizontal', 'vertical'),
      fc.nat(30),
      between(-3, 3),
      (course, shape, wait, vx) => {
        const each = board({ ...grey(500, 400, shape), ...course }, blue(20, 20));
        const ahead = runOn(each);
        for (let tick = 0; tick < wait + 8; tick++) ahead.tick();
        const run = thrown(each, ahead.state.pegs[0].at, { x: vx, y: -2 }, { restitution: 0.3 });
        for (run.tick(); run.state.phase === 'flying'; run.tick()) {
          strikes += run.contacts.filter(({ kind }) => kind === 'strike').length;
          const [{ at, released }] = run.state.balls;
          if (!released) expect(distanceTo(run.state.pegs[0], at)).toBeGreaterThan(11.99);
        }
      },
    ),
    { numRuns: 300 },
  );
  expect(strikes).toBeGreaterThan(200);
});

const row = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sliding = (peg, x, y) => ({ ...peg, slide: { x, y, seconds: 2 } });

test.each([
  [
    'a press over a floor',
    row(9, (i) => [
      grey(384 + 32 * i, 500, 'horizontal'),
      sliding(grey(384 + 32 * i, 420, 'horizontal'), 0, 55),
    ]),
    true,
  ],
  [
    'two closing columns',
    row(6, (i) => [sliding(grey(450, 400 + 32 * i), 50, 0), sliding(grey(574, 400 + 32 * i), -50, 0)]),
    true,
  ],
  [
    'a grey press over blue pegs',
    row(9, (i) => [
      blue(384 + 32 * i, 500, 'horizontal'),
      sliding(grey(384 + 32 * i, 420, 'horizontal'), 0, 55),
    ]),
    false,
  ],
])('%s squeezes a ball out or releases it, and never pushes it into a peg', (_, pegs, mayPin) => {
  let releases = 0;
  fc.assert(
    fc.property(between(490, 534), between(-1, 1), fc.nat(60), (x, vx, wait) => {
      const run = runOn(board(...pegs.flat(), blue(20, 20)), { restitution: 0.3 });
      for (let tick = 0; tick < 60 + wait; tick++) run.tick();
      run.send({ type: 'fire', aim: aimAt(0) });
      Object.assign(run.state.balls[0], { at: { x, y: 465 }, velocity: { x: vx, y: 0 } });
      for (run.tick(); run.state.phase === 'flying' && run.state.tick < 300; run.tick()) {
        const [ball] = run.state.balls;
        if (ball.released) {
          releases += 1;
          break;
        }
        // A ball that has just made room by destroying a peg moves into it in the next tick.
        const allowance = run.contacts.some(({ pinnedBy }) => pinnedBy) ? 8 : 0.01;
        const gaps = run.state.pegs.filter(({ standing }) => standing).map((peg) => distanceTo(peg, ball.at));
        expect(Math.min(...gaps)).toBeGreaterThan(12 - allowance);
      }
    }),
    { numRuns: 60 },
  );
  expect(releases > 0).toBe(mayPin);
});

test('a ball pressed to a wall by a moving peg stays on the field, and gets away', () => {
  fc.assert(
    fc.property(between(330, 400), fc.constantFrom('round', 'vertical'), (y, shape) => {
      const run = thrown(
        board({ ...grey(60, 400, shape), slide: { x: -50, y: 0, seconds: 1 } }, blue(900, 20)),
        { x: 14, y },
        { x: 0, y: 0 },
      );
      for (; run.state.phase === 'flying'; run.tick()) expect(run.state.balls[0].at.x).toBeGreaterThan(11.99);
      expect(run.state.tick).toBeLessThan(600);
    }),
    { numRuns: 30 },
  );
});

test('a piercing ball goes straight through blue pegs, and bounces off grey', () => {
  const run = thrown(
    board(
      blue(500, 300),
      blue(500, 340),
      grey(500, 420),
      ...[0, 1, 2].map((index) => blue(20, 20 + 40 * index)),
    ),
    { x: 500, y: 250 },
    { x: 0, y: 9 },
  );
  for (const peg of run.state.pegs.slice(0, 2)) peg.colour = 'blue';
  run.state.balls[0].piercing = true;
  const struck = [];
  while (run.state.balls[0].velocity.y > 0)
    struck.push(...run.tick().flatMap(({ type, peg }) => (type === 'peg-struck' ? [peg] : [])));
  expect(struck).toEqual([0, 1, 2]);
});

test('the long guide goes on to the third peg', () => {
  const run = runOn(named('The Bowl'));
  const guide = () => new Forecaster().guide(run, aimAt(35)).path;
  const short = guide();
  addModifier(run.state, { id: 'long-guide', stacks: 1, ...powerById('long-guide').modifier });
  expect(guide().slice(0, short.length)).toEqual(short);
  expect(guide().length).toBeGreaterThan(short.length);
});

test('in the dark, the casual bot knows only the reds that it has seen', () => {
  const { state } = runOn({ ...board(blue(512, 120), blue(512, 600)), isDark: true });
  for (const peg of state.pegs) peg.colour = 'red';
  const memory = new Memory();
  memory.watch(state);
  expect(memory.asKnown(state).pegs.map(({ colour }) => colour)).toEqual(['red', 'blue']);
});

test.each([
  ['Black Sun', 'adventure'],
  ['Winding Stairs', 'duel'],
])('a run of %s restored from JSON on every tick equals an uninterrupted one', (name, mode) => {
  expect(expectRestorable(runOn(named(name), { mode }), pegBots.casual(1), 2400).state.turn).toBeGreaterThan(
    3,
  );
});
