import { expect, test } from 'vitest';
import { scenario } from './scenario';

const turn = (game) => {
  const [{ y }] = game.aliens();
  return game.until(() => game.aliens()[0].y > y).aliens();
};

test('rule 1: the ship moves only sideways, and a pointer is no faster than a key', () => {
  expect(scenario().send('steer', { amount: 1 }).wait(200).view().ship).toMatchObject({ x: 998, y: 718 });
  expect(scenario().send('move', { x: 0 }).wait(10).view().ship).toMatchObject({ x: 437, y: 718 });
});

test('rule 1: one shot is in the air at a time', () => {
  const game = scenario({ bombRate: 0 });
  const shot = game.shot();
  expect(game.wait(40).send('fire').bodies().movers).toMatchObject([
    { id: shot.id, velocity: { x: 0, y: -14 } },
  ]);
  game.tick([{ kind: 'wall', mover: shot.id, at: shot.at }]);
  expect(game.view().shot).toBeNull();
  expect(game.send('fire').state.shot.id).toBe(shot.id + 1);
});

test('rule 2: the formation starts at the top, and steps down and turns at each edge', () => {
  const game = scenario();
  expect(game.aliens()).toHaveLength(24);
  expect(game.aliens()[0]).toMatchObject({ x: 317, y: 107 });
  expect(turn(game)[5]).toMatchObject({ x: 983, y: 139 });
  expect(game.pace()).toBe(-1);
  expect(turn(game)[0]).toMatchObject({ x: 41, y: 171 });
  expect(game.pace()).toBe(1);
});

test('rule 2: the formation turns at its outermost living column', () => {
  const game = scenario({ rows: ['111', '.1.'] })
    .shoot(2)
    .shoot(0);
  expect(turn(game)).toMatchObject([{ id: 1, x: expect.closeTo(983) }, { id: 3 }]);
  expect(turn(game)).toMatchObject([{ x: expect.closeTo(41) }, { id: 3 }]);
});

test('rule 2: the march and its beat quicken as the formation thins', () => {
  const game = scenario({ rows: ['1111'] });
  expect([0, 1, 2].map((alien) => game.shoot(alien).pace())).toEqual([1.15625, 1.625, 2.40625]);
  const beats = (each) =>
    each
      .wait(72)
      .transcript()
      .filter((type) => type === 'beat').length;
  game.events();
  expect([beats(scenario()), beats(game)]).toEqual([2, 5]);
});

test('rule 3: bombs fall at random, from the foot of a column', () => {
  const bombs = (seed) =>
    scenario({ seed, marchSpeed: 0.2 })
      .wait(900)
      .events()
      .filter(({ type }) => type === 'bomb-dropped');
  expect(new Set(bombs(1).map(({ y }) => y))).toEqual(new Set([293]));
  expect(bombs(1).length).toBeGreaterThan(10);
  expect(bombs(1)).toEqual(bombs(1));
  expect(bombs(1)).not.toEqual(bombs(2));
});

test('rule 3: a bomb costs one of three lives, and for a moment no other can', () => {
  const game = scenario({ bombRate: 8 });
  const [first, second] = game.until(() => game.state.bombs.length > 1).state.bombs;
  game.tick([game.touching(first, 'ship'), game.touching(second, 'ship')]);
  expect(game.state.lives).toBe(2);
  expect(game.wait(118).tick([game.touching(second, 'ship')]).state.lives).toBe(2);
  expect(game.tick([game.touching(second, 'ship')]).state.lives).toBe(1);
});

test('rule 3: a bomb harms no alien, and a shot does not harm the ship', () => {
  const game = scenario();
  game.tick([game.touching(game.bomb(), 'alien 0')]).shoot('ship');
  expect([game.aliens().length, game.state.lives]).toEqual([24, 3]);
});

test('rule 4: the run is lost with the last life', () => {
  const game = scenario().getHit().getHit();
  expect(game.status()).toBe('playing');
  expect(game.getHit().events().at(-1)).toEqual({ type: 'run-lost', landed: false });
});

test('rule 4: the run is lost when an alien reaches the ground', () => {
  const game = scenario({ bombRate: 0 });
  expect(
    game
      .until(() => game.status() !== 'playing')
      .events()
      .at(-1),
  ).toEqual({ type: 'run-lost', landed: true });
  expect(game.aliens().at(-1).y + 19).toBe(696);
});

test('rule 4: the run is won when no alien is left', () => {
  const game = scenario({ rows: ['11'] }).shoot(0);
  expect(game.status()).toBe('playing');
  expect(game.shoot(1).transcript().slice(-3)).toEqual(['alien-destroyed', 'wave-cleared', 'run-won']);
});

test.each(['shot', 'bomb'])(
  'rule 4: the last alien and the last life in one tick is a win, with the %s first',
  (first) => {
    const game = scenario({ rows: ['1'] })
      .getHit()
      .getHit()
      .wait(120);
    const contacts = [game.touching(game.bomb(), 'ship'), game.touching(game.shot(), 'alien 0')];
    const types = game.tick(first === 'bomb' ? contacts : contacts.toReversed()).transcript();
    expect([game.status(), game.state.lives]).toEqual(['won', 0]);
    expect(types).not.toContain('run-lost');
  },
);

test('rule 5: a basic shot destroys exactly one alien, for one point, even where it touches two', () => {
  const game = scenario().shoot(18, 19);
  expect(game.view()).toMatchObject({ score: 1, shot: null, aliens: { length: 23 } });
  expect(game.aliens().map(({ id }) => id)).toContain(19);
});

test('rule 6: the icon appears and stays, and shooting it makes shots pierce up to three', () => {
  const game = scenario({ bombRate: 0 });
  expect(game.wait(179).view().icon).toBeNull();
  expect(
    game
      .wait(1000)
      .bodies()
      .sensors.map(({ id }) => id),
  ).toContain('icon');
  expect(game.shoot('icon').wait(500).view()).toMatchObject({
    icon: null,
    score: 0,
    ship: { upgraded: true },
  });
  expect(game.shoot(18, 12).view()).toMatchObject({ score: 2, shot: expect.anything() });
  expect(game.shoot(6, 0).view()).toMatchObject({ score: 3, shot: null });
});

test('rule 7: the timer counts ticks', () => {
  expect(scenario().wait(90).view()).toMatchObject({ seconds: 1.5, lives: 3, score: 0 });
});

test('rule 8: the difficulty switches at any moment, and a run is hard only if all of it was', () => {
  const hard = (game) => game.send('set-difficulty', { hard: true });
  expect(hard(scenario()).wait(9).state).toMatchObject({ isHard: true, hasBeenEasy: false, ranked: true });
  expect(hard(scenario().tick()).wait(9).state).toMatchObject({ isHard: true, hasBeenEasy: true });
  expect(
    hard(hard(scenario()).wait(9).send('set-difficulty', { hard: false }).tick()).state.hasBeenEasy,
  ).toBe(true);
});

test("rule 9: cheats set the ship's speed, upgrade the gun and add a life, and each makes the run unranked", () => {
  const travel = (speed) =>
    scenario().send('set-speed', { speed }).send('move', { x: 1000 }).tick().view().ship.x - 512;
  expect([1, 5, 9].map(travel)).toEqual([1.5, 7.5, 13.5]);
  expect(() => travel(10)).toThrow('from 1 to 9');
  expect(scenario().send('set-speed', { speed: 5 }).state.ranked).toBe(false);
  expect(scenario().send('upgrade-gun').shoot(0, 1, 2, 3).state).toMatchObject({ score: 3, ranked: false });
  expect(scenario().send('add-life').state).toMatchObject({ lives: 4, ranked: false });
});

test('rule 10: a run started again owes nothing to the last', () => {
  const fresh = JSON.stringify(scenario().state);
  scenario().shoot(0).getHit().send('upgrade-gun');
  expect(JSON.stringify(scenario().state)).toBe(fresh);
});

test('rule 11: each shot is reported, for its sound, and a refused one is not', () => {
  expect(scenario().send('fire').send('fire').transcript()).toEqual(['shot-fired']);
});
