import type { GameFormat } from '../../formats/game-format';
import { findNamed } from '../../sim/registry';
import type { PageGame } from '../contracts/page-game';
import { fetched } from '../services/fetched';

/** A game that may not have been fetched yet. */
export interface Listing {
  readonly name: string;
  readonly title: string;
  load(): Promise<PageGame>;
}

/** The games that the page offers. */
export class GameList {
  /** `first` is the game that the page opens with, and the only one that comes with it. */
  constructor(
    readonly first: PageGame,
    readonly listings: readonly Listing[],
    /** What opens the keys of an exported site's saves. */
    readonly storagePrefix?: string,
  ) {}

  /** Fetches a game. Throws a `Refusal` if there is none of that name, or it cannot be fetched. */
  load(name: string): Promise<PageGame> {
    return fetched(findNamed('game', this.listings, name, (listing) => listing.name).load());
  }

  /** Fetches every game's format. */
  async formats(): Promise<GameFormat[]> {
    return (await this.loadAll()).map(({ format }) => format);
  }

  /** Fetches every game, to read data that may be of any. */
  loadAll(): Promise<PageGame[]> {
    return Promise.all(this.listings.map(({ name }) => this.load(name)));
  }
}
