import { FULL_CONTENT } from '../rules/shadow-bounce/night/content';
import { gameNamed } from '../sim/registry';
import { breakout } from './breakout/cli-game';
import type { CommandLineGame } from './cli-game';
import { invaders } from './invaders/cli-game';
import { checkUsage } from './output';
import { shadowBounceWith } from './shadow-bounce/cli-game';

const shadowBounce = shadowBounceWith(FULL_CONTENT);

/** Every game. */
export const GAMES: readonly CommandLineGame[] = [shadowBounce, breakout, invaders];

/** The game that commands use unless told otherwise. */
export const DEFAULT_GAME = shadowBounce.format.name;

/** The game that `--game` names, provided that it has the mode that `--mode` names. */
export function findGame(name: string, mode?: string, games = GAMES): CommandLineGame {
  return checkUsage(() => gameNamed(games, name, mode));
}

/** The game whose boards `analyze` judges, provided that it has the mode that `--mode` names. */
export function findAnalysedGame(mode?: string): Required<CommandLineGame> {
  findGame(DEFAULT_GAME, mode);
  return shadowBounce;
}
