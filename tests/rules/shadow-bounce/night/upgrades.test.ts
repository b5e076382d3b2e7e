import { expect, test } from 'vitest';
import { t } from '../../../../src/i18n/translate';
import { kindOf } from '../../../../src/rules/shadow-bounce/kinds/table';
import { multiplierOf } from '../../../../src/rules/shadow-bounce/night/shot';
import { UPGRADES } from '../../../../src/rules/shadow-bounce/night/upgrades/table';
import { blues, board } from '../../../support/boards';
import { lantern, prism } from '../light';
import { at } from '../scenario';
import { blue, flying, holding, red, spares } from './night';

const row = (count, x, y, dx, dy) =>
  Array.from({ length: count }, (_, index) => blue(x + index * dx, y + index * dy));
const multiplier = (game) => multiplierOf(game.state.night.shot);
const types = (game) => game.takeEvents().map(({ type }) => type);
const wall = (x, y) => ({ kind: 'wall', mover: 0, at: { x, y }, normal: { x: 1, y: 0 }, speed: 5 });
/** Whether a ball's flight under gravity comes within a peg's radius of a point. */
const headsFor = ({ at: from, velocity }, x, y) =>
  Array.from({ length: 200 }, (_, t) =>
    Math.hypot(from.x + velocity.x * t - x, from.y + velocity.y * t + 0.075 * t * t - y),
  ).some((gap) => gap < 16);

/** A board of forty blue pegs that was set up with an upgrade in hand, and the ids of its pieces of a kind. */
function withPieces(upgrade, kind) {
  const game = holding(upgrade, undefined, { boards: [board(...blues(40))] });
  game.send({ type: 'jump-to-board', board: 0 });
  game.fire();
  return [game, game.state.boards[0].pegs.flatMap((peg, id) => (kindOf(peg)?.name === kind ? id : []))];
}

/** For each upgrade, a moment of play in which it acts. Each gives the game. */
const RULES = {
  lamplighter(id) {
    const [game, lanterns] = withPieces(id, 'lantern');
    expect(lanterns).toHaveLength(3);
    game.strike(lanterns[0]);
    expect(game.earned(id).pegs).toBeGreaterThan(0);
    return game;
  },
  'wide-wick'(id) {
    const game = flying(id, [lantern(400, 400), blue(500, 400), blue(400, 555), blue(244, 400)]);
    game.strike(0);
    expect([game.gone(), game.earned(id).pegs]).toEqual([[1, 2], 1]);
    return game;
  },
  relay(id) {
    const game = flying(id, [lantern(100, 400), lantern(500, 400), lantern(900, 400), blue(500, 480)]);
    game.strike(0);
    expect([game.state.litLanterns, game.gone()]).toEqual([[0, 1], [3]]);
    return game;
  },
  afterglow(id) {
    const game = flying(id, [lantern(400, 400), blue(436, 400), blue(560, 400), blue(230, 400)]);
    game.strike(0);
    expect([game.gone(), game.earned(id).pegs]).toEqual([[1, 2], 1]);
    return game;
  },
  ember(id) {
    const game = flying(id, [...[100, 350, 600, 850].map((x) => red(x, 400)), blue(100, 480)]);
    game.strikeAll(0, 1, 2, 3);
    expect(game.state.litLanterns.map((peg) => game.state.pegs[peg].at.x)).toEqual([100, 350, 600]);
    expect(game.gone()).toEqual([0, 1, 2, 3, 4]);
    expect(game.bodies().staticSolids.solids()).toHaveLength(9);
    return game;
  },
  halo(id) {
    const game = flying(id, [...spares(2), blue(400, 500), blue(499, 500), blue(400, 602)]);
    game.strikeAll(0, 1, 2);
    expect(game.gone()).toEqual([0, 1, 2, 3]);
    return game;
  },
  'roll-call'(id) {
    const game = flying(id, [
      lantern(200, 400),
      lantern(700, 400),
      blue(200, 575),
      blue(700, 575),
      blue(700, 222),
    ]);
    game.leave();
    game.fire();
    game.leaveThroughBucket();
    expect(game.gone()).toEqual([2, 3]);
    return game;
  },
  kindling(id) {
    const game = flying(id, [lantern(200, 400), lantern(700, 400)]);
    game.strikeAll(0, 1, 1);
    expect(multiplier(game)).toBe(5);
    return game;
  },
  searchlight(id) {
    const game = flying(id, row(5, 512, 200, 0, 100));
    expect(game.gone()).toEqual([0, 1, 2, 3]);
    return game;
  },
  'wall-beam'(id) {
    const game = flying(id, [...row(2, 100, 400, 100, 0), red(300, 400), blue(400, 400)]);
    game.tick(wall(1012, 700));
    game.tick(wall(12, 400));
    game.tick(wall(12, 400));
    expect(game.gone()).toEqual([0, 1, 2]);
    return game;
  },
  tracer(id) {
    const game = flying(id, [red(100, 400), blue(200, 400), red(300, 400), red(100, 700)]);
    game.strike(0);
    expect(game.gone()).toEqual([0, 1, 2]);
    return game;
  },
  'green-star'(id) {
    const game = flying(id, [
      at('green', 500, 400),
      ...row(4, 600, 400, 50, 0),
      blue(400, 573),
      blue(500, 600),
    ]);
    game.strike(0);
    expect(game.gone()).toEqual([0, 1, 2, 3, 5]);
    return game;
  },
  'cut-glass'(id) {
    const [game, prisms] = withPieces(id, 'prism');
    expect(prisms).toHaveLength(5);
    game.strike(prisms[0]);
    expect(types(game)).toContain('beam-cast');
    return game;
  },
  fork(id) {
    const game = flying(id, [
      prism(500, 216),
      blue(500, 500),
      blue(391, 500),
      blue(609, 500),
      blue(560, 500),
    ]);
    game.strike(0);
    expect([game.gone(), game.earned(id).pegs]).toEqual([[1, 2, 3], 2]);
    return game;
  },
  'burning-glass'(id) {
    const game = flying(id, [prism(500, 200), ...row(3, 500, 300, 0, 150), ...row(3, 560, 300, 0, 150)]);
    game.strike(0);
    expect(game.gone()).toEqual([1, 2, 3, 4, 5]);
    return game;
  },
  'long-shadow'(id) {
    const game = flying(id, [...row(5, 512, 200, 0, 100), blue(600, 250), blue(512, 120)]);
    game.strike(0);
    expect(game.gone()).toEqual([0, 1, 2, 3]);
    return game;
  },
  umbra(id) {
    const game = flying(id, [lantern(200, 400), at('grey', 400, 400), blue(600, 400), blue(600, 600)]);
    game.strikeAll(0, 3, 2);
    expect([game.state.night.shot.points, multiplier(game), game.state.score]).toEqual([40, 2, 80]);
    return game;
  },
  silhouette(id) {
    const game = flying(id, [
      lantern(800, 600),
      lantern(300, 400),
      at('grey', 400, 400),
      red(500, 400),
      red(300, 610),
    ]);
    game.strikeAll(0, 1);
    expect(game.gone()).toEqual([3]);
    return game;
  },
  nightfall(id) {
    const game = flying(id, [red(100, 600), red(500, 600), red(900, 600)]);
    game.strike(0);
    game.leaveAt(880);
    expect(game.gone()).toEqual([0]);
    game.fire();
    game.leaveAt(880);
    expect(game.gone()).toEqual([0, 2]);
    return game;
  },
  snuffer(id) {
    const game = flying(id, [lantern(300, 400), blue(499, 400), blue(300, 602), lantern(900, 600)]);
    game.strikeAll(0, 3);
    expect([game.gone(), game.state.litLanterns]).toEqual([[0, 1], [3]]);
    return game;
  },
  ink(id) {
    const [game, shades] = withPieces(id, 'shade');
    expect(shades).toHaveLength(5);
    game.strike(shades[0]);
    expect(game.gone()).toContain(shades[0]);
    expect(game.takeEvents()).toContainEqual(expect.objectContaining({ cause: 'shadow' }));
    return game;
  },
  phantom(id) {
    const game = flying(id, spares(4));
    game.strikeAll(0, 1);
    expect(game.bodies().movers[0].pierces(2)).toBe(true);
    game.strike(2);
    expect(game.bodies().movers[0].pierces).toBeUndefined();
    return game;
  },
  'hot-shot'(id) {
    const game = flying(id, [...row(2, 100, 400, 60, 0), ...row(2, 500, 400, 60, 0)]);
    game.strikeAll(0, 2);
    expect(game.gone()).toEqual([0, 1, 2]);
    return game;
  },
  flint(id) {
    const game = flying(id, [...spares(2), ...row(2, 100, 400, 60, 0), ...row(2, 500, 400, 60, 0)]);
    game.strikeAll(0, 1, 2, 4);
    expect(game.gone()).toEqual([0, 1, 2, 4, 5]);
    return game;
  },
  powder(id) {
    const game = flying(id, [red(100, 400), red(160, 400), red(220, 400), blue(280, 400)]);
    game.strike(0);
    expect(game.gone()).toEqual([0, 1, 2]);
    return game;
  },
  wildfire(id) {
    const game = flying(id, [at('green', 500, 400)]);
    game.strike(0);
    expect(game.state.balls.map(({ fire }) => fire)).toEqual([true, true, true]);
    return game;
  },
  bellows(id) {
    const game = flying([id, 'hot-shot'], [blue(400, 400), blue(495, 400), blue(304, 400)]);
    game.strike(0);
    expect([game.gone(), game.earned(id).pegs]).toEqual([[0, 1], 1]);
    return game;
  },
  touchpaper(id) {
    const game = flying([id, 'hot-shot'], [blue(400, 400), lantern(640, 400), lantern(140, 400)]);
    game.strike(0);
    expect(game.state.litLanterns).toEqual([1]);
    return game;
  },
  cinder(id) {
    const game = flying([id, 'hot-shot'], [blue(400, 400), red(700, 300)]);
    game.strike(0);
    expect(headsFor(game.state.balls[1], 700, 300)).toBe(true);
    return game;
  },
  twin(id) {
    const game = holding(id, [red(100, 100)]);
    const across = [1, 2, 3].map(() => {
      game.fire({ x: 812, y: 432 });
      const speeds = game.state.balls.map(({ velocity }) => Math.round(velocity.x));
      game.leave();
      return speeds;
    });
    expect(across).toEqual([[6, -6], [6, -6], [6]]);
    return game;
  },
  trampoline(id) {
    const game = flying(id, [red(300, 500)]);
    game.leaveAt(100);
    expect(headsFor(game.state.balls[0], 300, 500)).toBe(true);
    game.leaveAt(100);
    game.leaveAt(100);
    expect(game.state.turn).toBe(2);
    return game;
  },
  splitter(id) {
    const game = flying(id, spares(12));
    game.strikeAll(...Array(11).keys());
    expect(game.state.balls).toHaveLength(1);
    game.strike(11);
    expect(game.state.balls[1].velocity).toEqual({ x: 0, y: -10 });
    return game;
  },
  moth(id) {
    const game = flying(id, [...spares(3), red(200, 200)]);
    game.strikeAll(0, 1);
    expect(headsFor(game.state.balls[0], 200, 200)).toBe(false);
    game.strike(2);
    expect(headsFor(game.state.balls[0], 200, 200)).toBe(true);
    return game;
  },
  'full-moon'(id) {
    const game = flying(id, []);
    expect([game.bodies().movers[0].radius, game.bodies().config.gravity]).toEqual([18, 0.15 * 0.85]);
    return game;
  },
  spring(id) {
    const game = flying(id, [blue(500, 530), blue(500, 600)]);
    game.strike(0);
    expect(game.state.balls[0].velocity.y).toBe(10);
    game.strike(1);
    expect(headsFor(game.state.balls[0], 500, 0)).toBe(true);
    return game;
  },
  barrel(id) {
    const game = flying(id, [], { tuning: { bucketSpeed: 0 } });
    expect(game.bodies().sensors[0].shape.width).toBe(192);
    game.leaveAt(600, ['bucket']);
    expect(game.earned(id).shots).toBe(1);
    return game;
  },
  'second-bucket'(id) {
    const game = flying(id, []);
    game.wait(60);
    const [first, second] = game.bodies().sensors;
    expect(first.at.x + second.at.x).toBe(1024);
    game.leaveAt(second.at.x, [second.id]);
    expect([game.state.shots, game.earned(id).shots]).toEqual([12, 1]);
    return game;
  },
  mortar(id) {
    const game = flying(id, []);
    game.leaveThroughBucket();
    expect(game.state.shots).toBe(12);
    expect(
      game.state.balls.map(({ fire, velocity }) => [fire, Math.round(velocity.x), Math.round(velocity.y)]),
    ).toEqual([
      [true, -4, -12],
      [true, 0, -13],
      [true, 4, -12],
    ]);
    return game;
  },
  lighthouse(id) {
    const game = flying(id, row(5, 512, 600, 0, -100), { tuning: { bucketSpeed: 0 } });
    game.leave();
    expect(game.gone()).toEqual([0, 1, 2, 3]);
    return game;
  },
  savings(id) {
    const game = flying(
      id,
      spares(9).map(({ x, y }) => red(x, y)),
    );
    const starts = [
      [0, 1, 2, 3],
      [4, 5, 6, 7, 8],
    ].map((pegs) => {
      game.strikeAll(...pegs);
      game.leave();
      game.fire();
      return [game.state.night.shot.points, multiplier(game)];
    });
    expect([starts, game.state.shots]).toEqual([
      [
        [400, 2],
        [0, 1],
      ],
      10,
    ]);
    return game;
  },
};

test.each(UPGRADES.map(({ id, sentence }) => [id, t(sentence)]))('%s: %s', (id) => {
  expect(RULES[id](id).earned(id).acts).toBeGreaterThan(0);
});

test('there are 36 upgrades or more, twelve or more of light, each with its own id and name', () => {
  expect(new Set(UPGRADES.flatMap(({ id, name }) => [id, t(name)])).size).toBe(2 * UPGRADES.length);
  expect(UPGRADES.length).toBeGreaterThanOrEqual(36);
  expect(
    UPGRADES.filter(({ family }) => ['lanterns', 'beams', 'shadow'].includes(family)).length,
  ).toBeGreaterThanOrEqual(12);
  for (const { mostStacks, again, needs = [] } of UPGRADES) {
    expect(again !== undefined).toBe(mostStacks > 1);
    expect(UPGRADES.map(({ id }) => id)).toEqual(expect.arrayContaining(needs));
  }
});

test('a phantom that catches fire still turns solid after three pegs', () => {
  const game = flying(['phantom', 'wildfire'], [at('green', 500, 400), ...row(2, 100, 500, 300, 0)]);
  game.strikeAll(0, 1);
  expect(game.state.balls[0]).toMatchObject({ fire: true, piercing: true });
  game.strike(2);
  expect(game.state.balls[0].piercing).toBeUndefined();
});

test('a halo under a tuning with no flash has no reach', () => {
  const game = flying('halo', spares(3), { tuning: { flashRadius: 0 } });
  game.strikeAll(0, 1, 2);
  expect(game.takeEvents().at(-1)).toMatchObject({ type: 'light-burst', radius: 0 });
});

test('a second stack doubles the uses, and a stat', () => {
  const game = flying(['hot-shot', 'hot-shot', 'barrel', 'barrel'], spares(3));
  game.strikeAll(0, 1, 2);
  expect([game.earned('hot-shot').acts, game.bodies().sensors[0].shape.width]).toEqual([2, 272]);
});
