import { at, scenario } from '../scenario';

export const blue = (x, y) => at('blue', x, y);
export const red = (x, y) => at('red', x, y);

/** Blue pegs along the top of the field, too far apart for anything to spread among them. */
export const spares = (count) =>
  Array.from({ length: count }, (_, index) => blue(20 + (index % 7) * 130, 10 + Math.floor(index / 7) * 130));

/** A night run on these pegs with these upgrades, before its first shot. */
export function holding(upgrades, pegs, options = {}) {
  const game = scenario({ mode: 'night', pegs, ...options });
  for (const upgrade of [upgrades].flat()) game.send({ type: 'grant-upgrade', upgrade });
  game.takeEvents();
  return Object.assign(game, {
    /** The ids of the pegs that no longer stand. */
    gone: () => game.state.pegs.flatMap(({ id, standing }) => (standing ? [] : id)),
    earned: (upgrade) => game.state.night.earnings[upgrade] ?? { acts: 0 },
    strikeAll(...ids) {
      for (const id of ids) game.strike(id);
    },
    leaveAt(x, touching = []) {
      game.tick({ kind: 'exit', mover: game.state.balls[0].id, at: { x, y: 768 }, touching });
    },
  });
}

/** The same with a ball in flight, and a last red peg in a corner so that the board goes on. */
export function flying(upgrades, pegs, options = {}) {
  const game = holding(upgrades, [...pegs, red(1010, 10)], options);
  game.fire();
  return game;
}

/** Takes every red peg of the board in play, and lets the balls fall. */
export function clear(game) {
  game.fire();
  for (let [id] = game.standing('red'); id !== undefined; [id] = game.standing('red')) game.strike(id);
  while (game.state.phase === 'flying')
    if (game.state.balls.length > 0) game.leave();
    else game.wait(1);
}
