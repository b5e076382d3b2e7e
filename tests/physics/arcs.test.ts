import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gapTo, impactOn } from '../../src/rules/geometry';
import { arc, cornersOf, halfSize } from '../../src/rules/shapes';
import { ball, rig } from './rig';

const CENTRE = { x: 512, y: 400 };
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const unit = (radians) => ({ x: Math.cos(radians), y: Math.sin(radians) });
const point = fc.record({ x: between(-150, 150), y: between(-150, 150) });
const arcs = fc
  .tuple(between(8, 160), between(8, 60), between(1, 3), fc.constantFrom(-1, 1), between(0, 7))
  .map(([width, height, slack, side, turn]) => {
    const bend = side * slack * Math.max(width / Math.PI, height / 2 + 1);
    return { at: { x: 0, y: 0 }, shape: arc(width, height, bend, unit(turn)) };
  });

/** A whole ring of bricks round the centre. */
const ring = (radius, count, side = 1) =>
  Array.from({ length: count }, (_, index) => {
    const turn = (2 * Math.PI * index) / count;
    const at = { x: CENTRE.x + radius * Math.sin(turn), y: CENTRE.y - radius * Math.cos(turn) };
    return {
      at,
      shape: arc((2 * Math.PI * radius) / count, 24, side * radius, unit(turn + (side < 0 ? Math.PI : 0))),
    };
  });

test('the distance to an arc is that to the nearest of many points on its outline', () => {
  fc.assert(
    fc.property(arcs, point, (body, from) => {
      const { width, height, bend, axis } = body.shape;
      const grid = Array.from({ length: 201 }, (_, step) => step / 200 - 0.5);
      const gaps = grid.flatMap((share) =>
        [
          [share, -0.5],
          [share, 0.5],
          [-0.5, share],
          [0.5, share],
        ].map(([along, out]) => {
          const [turn, radius] = [(along * width) / bend, bend + out * height];
          const [x, y] = [radius * Math.sin(turn), bend - radius * Math.cos(turn)];
          return Math.hypot(x * axis.x - y * axis.y - from.x, x * axis.y + y * axis.x - from.y);
        }),
      );
      expect(Math.abs(Math.abs(gapTo(body, from, 0)) - Math.min(...gaps))).toBeLessThan(0.7);
    }),
  );
});

test('a swept circle stops where it first touches an arc, and nowhere else', () => {
  fc.assert(
    fc.property(arcs, point, point, fc.constantFrom(0.001, 3, 12, 32), (body, from, to, radius) => {
      fc.pre(gapTo(body, from, radius) > 0);
      const path = { x: to.x - from.x, y: to.y - from.y };
      const gapAt = (share) =>
        gapTo(body, { x: from.x + share * path.x, y: from.y + share * path.y }, radius);
      const impact = impactOn(body, { from, path, radius });
      const before = Array.from({ length: 100 }, (_, step) => gapAt(((impact?.share ?? 1) * step) / 99));
      expect(Math.min(...before)).toBeGreaterThan(-1e-6);
      if (impact) expect(before.at(-1)).toBeCloseTo(0, 6);
    }),
    { numRuns: 2000 },
  );
});

test('the box round an arc holds it', () => {
  fc.assert(
    fc.property(arcs, ({ shape }) => {
      const half = halfSize(shape);
      for (const { x, y } of cornersOf(shape))
        expect(Math.max(Math.abs(x) - half.x, Math.abs(y) - half.y)).toBeLessThan(1e-9);
    }),
  );
});

test.each([
  ['inside', 1, { x: 0, y: 0 }],
  ['inside', -1, { x: 30, y: -90 }],
  ['outside', 1, { x: 0, y: -300 }],
])('from %s a ring (bent by %d), every bounce is off the true circle, with no seam', (_, side, offset) => {
  for (let shot = 0; shot < 40; shot++) {
    const balls = [ball(CENTRE.x + offset.x + shot, CENTRE.y + offset.y, 0.2 * (shot - 20), 6)];
    const strikes = rig({ balls, solids: ring(180, 30, side), bounce: 'mirror' })
      .run(120)
      .ofKind('strike');
    expect(strikes.length).toBeGreaterThan(0);
    for (const { at, normal } of strikes) {
      const [x, y] = [at.x - CENTRE.x, at.y - CENTRE.y];
      expect(Math.abs(normal.x * y - normal.y * x) / Math.hypot(x, y)).toBeLessThan(1e-4);
    }
  }
});

test.each([1, 0.84, 0])(
  'at a restitution of %d a fast ball rolls right round the inside of a ring',
  (restitution) => {
    const balls = [ball(CENTRE.x, CENTRE.y + 155.99, 16, 0)];
    const world = rig({ balls, solids: ring(180, 30), bounce: 'mirror', restitution });
    const [energy, path] = [world.energy, []];
    world.run(120, ({ at }) => path.push(at));
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(CENTRE.y - 150);
    expect(Math.max(...path.map(({ x, y }) => Math.hypot(x - CENTRE.x, y - CENTRE.y)))).toBeLessThan(156.001);
    expect(world.energy / energy).toBeLessThan(1.005);
    expect(world.energy / energy).toBeGreaterThan(0.8);
  },
);
