import { Refusal } from '../formats/refusal';
import { readSeed } from '../formats/seed';
import type { Vocabulary } from '../rules/contract';
import { gameNamed } from '../sim/registry';
import type { PageGame } from './game';
import { DEFAULT_GAME, GAMES } from './games';

/** What a page's address asks for. */
export interface Launch {
  readonly game: PageGame;
  /** Whether to skip the title screen. */
  readonly startsAtOnce: boolean;
  readonly mode?: string;
  readonly seed?: number;
  /** Why the address cannot be followed. The page then opens as if it asked for nothing. */
  readonly faults: readonly string[];
}

/** Reads `game`, `mode` and `seed` from a query string. Any one of them starts a run. */
export function readLaunch(query: URLSearchParams): Launch {
  const [name, mode, seed] = [query.get('game'), query.get('mode'), query.get('seed')];
  try {
    const game = gameNamed(GAMES, name ?? DEFAULT_GAME.format.name, mode ?? undefined);
    const startsAtOnce = (name ?? mode ?? seed) !== null;
    return {
      game,
      startsAtOnce,
      mode: mode ?? undefined,
      seed: seed === null ? undefined : readSeed(seed),
      faults: [],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { game: DEFAULT_GAME, startsAtOnce: false, faults: error.faults };
  }
}

/** The boards that `shadow-bounce play FILE...` wrote into the page. */
export async function servedBoards(page: Document, game: PageGame): Promise<Vocabulary['board'][]> {
  const tags = [...page.querySelectorAll<HTMLMetaElement>('meta[name="board"]')];
  if (tags.length === 0) return [];
  const read = await game.format.loadReader();
  return tags.map(({ dataset, content }) => {
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    return read(decodeURIComponent(dataset.file ?? ''), bytes).board;
  });
}
