import { at, scenario } from './scenario';

export const lantern = (x, y) => ({ ...at('grey', x, y), lantern: true });
export const prism = (x, y) => ({ ...at('grey', x, y), prism: true });
export const shade = (x, y, shape = 'round') => ({ ...at('grey', x, y), shape, shade: true });
export const reflector = (x, y, angle) => ({
  ...at('grey', x, y),
  shape: 'horizontal',
  angle,
  reflector: true,
});

/** A ball in flight among these pegs, with a red one far off so that the board goes on. */
export function inFlight(pegs, options = {}) {
  const game = scenario({ pegs: [...pegs, at('red', 1000, 20)], ...options });
  game.fire();
  game.takeEvents();
  return game;
}
