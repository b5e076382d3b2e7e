import { expect, test } from 'vitest';
import { ball, brick, rig, round } from './rig';

const near = (x, y, digits = 6) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const BUCKET = { id: 'bucket', ...brick(500, 744, 72, 48) };

test.each([1, 2, 5, 8])('rule 3: with %i substeps a ball follows the same parabola', (substeps) => {
  const { ball: after } = rig({ balls: [ball(100, 32, 6, 8)], substeps }).run(40);
  expect(after).toMatchObject({ at: near(340, 32 + 320 + 120), velocity: near(6, 14) });
});

test('air drag takes its share of the speed each tick', () => {
  const { velocity } = rig({ balls: [ball(100, 32, 10, 0)], gravity: 0, airDrag: 0.01 }).run(50).ball;
  expect(velocity.x).toBeCloseTo(10 * Math.exp(-0.5), 1);
});

test.each([
  [20, -10, 12, 14],
  [1004, 10, 1012, 1010],
])("rule 4: from x = %i, a wall reverses the ball where the ball's edge meets it", (x, vx, met, end) => {
  const world = rig({ balls: [ball(x, -300, vx, 3)], gravity: 0 }).run(1);
  expect(world.contacts).toMatchObject([{ kind: 'wall', at: { x: expect.closeTo(met, 3) } }]);
  expect(world.ball).toMatchObject({ at: near(end, -297, 3), velocity: near(-vx, 3) });
});

test('rule 4: a ball leaves where its centre crosses the floor', () => {
  const world = rig({ balls: [ball(100, 760, 10, 16)], gravity: 0 }).run(1);
  expect(world.contacts).toEqual([{ kind: 'exit', mover: 0, at: near(105, 768), touching: [] }]);
  expect(world.balls).toEqual([]);
});

test.each([
  ['at its very edge', ball(547.9, 760, 0, 18), ['bucket']],
  ['just beside it', ball(548.1, 760, 0, 18), []],
  ['having brushed it in the same tick', ball(545, 760, 10, 16), []],
])('rule 15: an exit says whether the ball was touching the bucket, %s', (_, falling, touching) => {
  const world = rig({ balls: [falling], sensors: [BUCKET] }).run(1);
  expect(world.ofKind('exit')).toMatchObject([{ touching }]);
});

test('a sensor is touched once a tick, and bounces nothing', () => {
  const world = rig({ balls: [ball(500, 700, 0, 10)], sensors: [BUCKET], gravity: 0 }).run(3);
  expect(world.contacts).toEqual(
    [708, 710, 720].map((y) => ({
      kind: 'touch',
      mover: 0,
      sensor: 'bucket',
      at: { x: 500, y },
      velocity: { x: 0, y: 10 },
    })),
  );
  expect(world.ball.at).toEqual(near(500, 730));
});

test('rule 9: balls pass through each other', () => {
  const world = rig({ balls: [ball(100, 100, 5, 0), ball(200, 100, -5, 0)], gravity: 0 }).run(20);
  expect(world.balls.map(({ at }) => at)).toEqual([near(200, 100), near(100, 100)]);
});

test('contacts come in order of time, and ties in order of id', () => {
  const balls = [ball(300, 268, 0, 10), ball(330, 300, -10, 0), ball(270, 300, 10, 0)];
  const world = rig({ balls, solids: [round(300, 300), round(300, 300)], gravity: 0 }).run(1);
  expect(world.contacts.map(({ mover, solid }) => [mover, solid])).toEqual([
    [1, 0],
    [2, 0],
    [0, 0],
  ]);
});

test('a ball that is too fast is slowed, and one that is not finite is refused', () => {
  expect(rig({ balls: [ball(100, 0, 0, 1e9)], gravity: 0 }).run(1).ball.velocity).toEqual(near(0, 60));
  expect(() => rig({ balls: [ball(100, 0, Number.NaN, 0)] }).run(1)).toThrow('not finite');
});
