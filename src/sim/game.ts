import type { GameFormat } from '../formats/game-format';
import type { Rules, Setup, Vocabulary } from '../rules/contract';

/** All that it takes to play a game with no page: its data and its rules. */
export interface Playable<Game extends Vocabulary = Vocabulary> {
  readonly format: GameFormat<Game>;
  readonly rules: Rules<Game>;
}

/** A ranked run's setup. The mode defaults to the game's first; with no boards, it plays the mode's own. */
export function standardSetup<Game extends Vocabulary>(
  { format }: Playable<Game>,
  seed: number,
  boards: readonly Game['board'][] = [],
  mode = format.modes[0],
): Setup<Game> {
  return {
    mode,
    seed,
    boards: boards.length > 0 ? boards : format.builtInBoards(mode),
    tuning: format.tuning(mode),
  };
}
