import type { GameFormat } from '../../../formats/game-format';
import type { PageGame } from '../../contracts/page-game';

/** A game's format, in which a link can name an exported site's boards by their digests, as it does built-in ones. */
export function linkFormat({ format, set }: PageGame): GameFormat {
  const builtInBoards: GameFormat['builtInBoards'] = (mode, ruleset) => [
    ...format.builtInBoards(mode, ruleset),
    ...(set?.boards ?? []),
  ];
  return { ...format, builtInBoards };
}
