import type { PageGame } from './game';
import { shadowBounce } from './shadow-bounce/game';

/** The game that the page opens with. */
export const DEFAULT_GAME: PageGame = shadowBounce;

/** Every game. */
export const GAMES: readonly PageGame[] = [shadowBounce];
