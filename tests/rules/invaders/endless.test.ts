import { expect, test } from 'vitest';
import { grid } from '../../support/boards';
import { scenario } from './scenario';

const endless = (options) => scenario({ mode: 'endless', ...options });

test('wave follows wave, and then they come round again, faster', () => {
  const game = endless({ waves: [grid('1'), grid('2')] });
  const seen = [0, 1, 2].map(() => {
    const wave = [game.aliens()[0].kind, game.pace()];
    game.shoot(0).until(() => game.aliens().length > 0);
    return wave;
  });
  expect(seen).toEqual([
    [1, 1],
    [2, expect.closeTo(1.05)],
    [1, expect.closeTo(1.1)],
  ]);
  expect([game.status(), game.state.score]).toEqual(['playing', 3]);
});

test('a sprint of several waves is won after the last, and has no bunkers or saucer', () => {
  const game = scenario({ waves: [grid('1'), grid('1')], bombRate: 0 }).wait(1000);
  expect(game.view()).toMatchObject({ bricks: 0, saucer: null });
  expect([game.shoot(0).status(), game.shoot(0).status()]).toEqual(['playing', 'won']);
});

test('bunkers stop shots and bombs, crumble, and are rebuilt for each wave', () => {
  const game = endless({ rows: ['1'] });
  const [bomb, shot] = [game.bomb(), game.shot()];
  const stops = () => game.bodies().movers[0].isStoppedBy(8);
  expect([game.view().bricks, stops()]).toEqual([92, true]);
  game.tick([game.striking(shot, 8), game.striking(bomb, 30)]);
  expect(game.view()).toMatchObject({ shot: null, bombs: [] });
  expect(game.view().bricks).toBeLessThan(90);
  expect(game.shot() && stops()).toBe(false);
  expect(game.shoot(0).wait(120).view().bricks).toBe(92);
});

test('the formation razes the bunkers as it comes down', () => {
  const game = endless({ bombRate: 0, marchSpeed: 6 });
  game.until(() => game.aliens().at(-1).y > 640);
  expect([game.status(), game.view().bricks]).toEqual(['playing', 0]);
});

test('a saucer crosses now and then, and is worth a bonus', () => {
  const game = endless({ bombRate: 0 });
  const hasSaucer = () => game.view().saucer !== null;
  game.until(hasSaucer).until(() => !hasSaucer());
  expect(game.state.score).toBe(0);
  expect([5, 10, 15, 25]).toContain(game.until(hasSaucer).shoot('saucer').state.score);
  expect(game.view()).toMatchObject({ saucer: null, shot: null });
});

test('a lost life costs the upgrade, and the icon comes back; a sprint keeps it', () => {
  const hit = (game) => game.wait(180).shoot('icon').getHit().wait(180).view();
  expect(hit(endless())).toMatchObject({ ship: { upgraded: false }, icon: expect.anything() });
  expect(hit(scenario())).toMatchObject({ ship: { upgraded: true }, icon: null });
});

test('the largest grid fits on the field, clear of the icon and the bunkers', () => {
  const aliens = endless({ rows: Array(30).fill('1'.repeat(40)) }).aliens();
  expect(aliens[0].x).toBeGreaterThan(150);
  expect(aliens.at(-1).y).toBeLessThan(390);
});
