import { expect, test } from 'vitest';
import { at, scenario, strike } from './scenario';

const [GREY, BLUE] = [0, 1];

function rattling(strikes) {
  const game = scenario({ pegs: [at('grey', 100, 100), at('blue', 400, 100), at('red', 900, 600)] });
  game.fire();
  for (let count = 0; count < strikes; count++) game.tick(strike(GREY));
  game.takeEvents();
  return game;
}

const stops = (game, peg) => game.bodies().movers[0].isStoppedBy(peg);

test('rule 18: after 300 ticks and eight grey strikes a ball passes through grey pegs, and only those', () => {
  const game = rattling(8);
  game.wait(291);
  expect(stops(game, GREY)).toBe(true);
  game.wait(1);
  expect([stops(game, GREY), stops(game, BLUE)]).toEqual([false, true]);
  game.wait(400);
  expect(game.transcript()).toEqual(['ball-released']);
});

test('rule 18: time alone does not release a ball, until the eighth strike', () => {
  const game = rattling(7);
  game.wait(1000);
  game.tick(strike(GREY));
  expect(game.transcript()).toEqual(['peg-struck 0', 'ball-released']);
});

test.each([
  ['destroying a peg starts the count again', (game) => game.tick(strike(BLUE)), true],
  ['a new lowest point by 16 px starts the count again', (game) => game.moveBall(0, { x: 0, y: 48 }), true],
  ['a new lowest point by less does not count', (game) => game.moveBall(0, { x: 0, y: 47.9 }), false],
])('rule 18: %s', (_, progress, isStillStopped) => {
  const game = rattling(8);
  game.wait(200);
  progress(game);
  game.wait(400);
  expect(stops(game, GREY)).toBe(isStillStopped);
});

test('rule 18: a released ball stays released for the rest of its flight', () => {
  const game = rattling(300);
  game.tick(strike(BLUE));
  game.moveBall(0, { x: 0, y: 600 });
  expect(stops(game, GREY)).toBe(false);
});

test('rule 18: from 3,600 ticks after the shot, balls pass through every peg', () => {
  const game = scenario();
  game.wait(500);
  game.fire();
  game.tick();
  game.wait(3599);
  expect(stops(game, 0)).toBe(true);
  game.wait(1);
  expect(game.state.pegs.some(({ id }) => stops(game, id))).toBe(false);
});
