import type { CommandLineGame } from './game';
import { UsageError } from './output';
import { shadowBounce } from './shadow-bounce/game';

const GAMES = new Map<string, CommandLineGame>([['shadow-bounce', shadowBounce]]);

/** The game that commands use unless told otherwise. */
export const DEFAULT_GAME = 'shadow-bounce';

/** The game with this name, provided that it has this mode. */
export function findGame(name: string, mode?: string): CommandLineGame {
  const game = GAMES.get(name);
  if (!game) throw new UsageError(`there is no game "${name}"; expected ${[...GAMES.keys()].join(' or ')}.`);
  if (mode !== undefined && !game.modes.includes(mode)) {
    throw new UsageError(`${name} has no mode "${mode}"; expected ${game.modes.join(' or ')}.`);
  }
  return game;
}
