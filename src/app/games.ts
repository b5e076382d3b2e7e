import type { PageGame } from './game';
import { shadowBounce } from './shadow-bounce/game';

/** Every game, by the name that URLs use. */
export const GAMES: ReadonlyMap<string, PageGame> = new Map([['shadow-bounce', shadowBounce]]);

/** The game that the page opens with. */
export const DEFAULT_GAME: PageGame = shadowBounce;
