import type { PageGame } from './game';
import { shadowBounce } from './shadow-bounce/game';

/** The game that the page opens with. */
export const DEFAULT_GAME: PageGame = shadowBounce;

/** Every game, by the name that URLs and stored data use. */
export const GAMES: ReadonlyMap<string, PageGame> = new Map(
  [shadowBounce].map((game) => [game.format.name, game]),
);
