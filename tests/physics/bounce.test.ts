import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounce } from '../../src/physics/bounce';
import { ball, brick, brickRow, rig, round } from './rig';

const AXIS = { bounce: 'axis', restitution: 1, friction: 0 };
const vector = ([x, y]) => ({ x, y });

test.each([
  ['from above reverses the vertical direction', [3, 4], [-0.6, -0.8], [3, -4]],
  ['from below reverses the vertical direction', [1, -4], [0, 1], [1, 4]],
  ['from the side reverses the horizontal direction', [4, 1], [-0.8, -0.6], [-4, 1]],
  ['on a tie is vertical', [1, 4], [-Math.SQRT1_2, -Math.SQRT1_2], [1, -4]],
  ['that glances reverses both directions', [9, 1], [-0.6, -0.8], [-9, -1]],
  ['leaves alone a direction that points away', [9, -1], [-0.6, -0.8], [-9, -1]],
])('rule 5: a strike %s', (_, velocity, normal, expected) => {
  expect(bounce(vector(velocity), vector(normal), AXIS)).toEqual(vector(expected));
});

test('the mirror bounce off a round peg is true to a hundredth of a degree', () => {
  fc.assert(
    fc.property(fc.integer({ min: -275, max: 275 }), (tenths) => {
      const world = rig({
        balls: [ball(500 + tenths / 10, 300, 0, 10)],
        solids: [round(500, 400)],
        gravity: 0,
        bounce: 'mirror',
      });
      const { x, y } = world.run(15).ball.velocity;
      expect((Math.atan2(x, -y) * 180) / Math.PI).toBeCloseTo(
        (2 * Math.asin(tenths / 280) * 180) / Math.PI,
        2,
      );
    }),
  );
});

test("the corner of a brick has a corner's normal", () => {
  const world = rig({ balls: [ball(516 + 7.2, 300, 0, 10)], solids: [brick(500, 400)], gravity: 0 }).run(10);
  expect(world.contacts).toMatchObject([{ normal: { x: expect.closeTo(0.6), y: expect.closeTo(-0.8) } }]);
});

test.each(['axis', 'mirror'])('%s: restitution scales the rebound, and friction slows the slide', (model) => {
  const after = bounce({ x: 6, y: 10 }, { x: 0, y: -1 }, { bounce: model, restitution: 0.5, friction: 0.1 });
  expect(after).toEqual({ x: expect.closeTo(4.5), y: -5 });
});

test.each(['axis', 'mirror'])('%s: no ball snags on a seam between bricks', (model) => {
  const offset = fc.oneof(fc.constant(0), fc.double({ min: -16, max: 16, noNaN: true }));
  fc.assert(
    fc.property(offset, fc.integer({ min: -18, max: 18 }), fc.integer({ min: 1, max: 18 }), (x, vx, vy) => {
      const falling = ball(512 + x - 2 * vx, 376 - 2 * vy, vx, vy);
      const world = rig({ balls: [falling], solids: brickRow(400), gravity: 0, bounce: model }).run(5);
      expect(world.contacts).toHaveLength(1);
      expect(world.ball.velocity).toEqual({ x: expect.closeTo(vx, 5), y: expect.closeTo(-vy, 5) });
    }),
    { numRuns: 500 },
  );
});

test.each(['axis', 'mirror'])('%s: a ball with no bounce glides along a row of bricks', (model) => {
  const world = rig({ balls: [ball(50, 370, 3, 0)], solids: brickRow(400), bounce: model, restitution: 0 });
  expect(world.run(300).ball.at).toEqual({ x: expect.closeTo(950, 3), y: expect.closeTo(376, 3) });
});

test('a ball with no bounce rolls off a round peg, and friction stops one on the flat', () => {
  const dead = { bounce: 'mirror', restitution: 0 };
  expect(rig({ balls: [ball(501, 370, 0, 0)], solids: [round(500, 400)], ...dead }).run(300).balls).toEqual(
    [],
  );
  const sliding = rig({ balls: [ball(50, 375.99, 3, 0)], solids: brickRow(400), ...dead, friction: 0.2 });
  // v² / 2μg is 150 px.
  expect(sliding.run(300).ball.at.x).toBeCloseTo(200, 0);
});

test.each(['axis', 'mirror'])('%s: 100 bounces from a 368 px drop keep their energy to 0.2%%', (model) => {
  const world = rig({ balls: [ball(500, 368, 0, 0)], solids: brickRow(760), bounce: model });
  const before = world.energy;
  while (world.contacts.length < 100) world.run(100);
  expect(world.energy).toBeLessThanOrEqual(before);
  expect(before - world.energy).toBeLessThan(0.002 * 0.15 * 368);
});
