import type { GameFormat } from '../formats/game-format';
import type { GameTypes, Rules, Setup } from '../rules/contract';
import { LATEST_RULESET } from '../rules/rulesets';

/** All that it takes to play a game with no page: its data and its rules. */
export interface Playable<Game extends GameTypes = GameTypes> {
  readonly format: GameFormat<Game>;
  readonly rules: Rules<Game>;
}

/** A ranked run's setup. The mode defaults to the game's first; with no boards, it plays the mode's own. */
export function standardSetup<Game extends GameTypes>(
  { format }: Pick<Playable<Game>, 'format'>,
  seed: number,
  boards: readonly Game['board'][] = [],
  mode = format.modes[0],
  ruleset = LATEST_RULESET,
): Setup<Game> {
  const played = boards.length > 0 ? boards : format.builtInBoards(mode, ruleset);
  return { ruleset, mode, seed, boards: played, tuning: format.tuning(mode, ruleset) };
}

/** A setup with some of its tuning changed. */
export function tuned<Game extends GameTypes>(setup: Setup<Game>, changes: object = {}): Setup<Game> {
  return { ...setup, tuning: { ...setup.tuning, ...changes } };
}
