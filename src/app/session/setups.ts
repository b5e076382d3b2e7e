import type { Setup } from '../../rules/contract';
import { changesFrom } from '../../rules/tunables';
import { standardSetup, tuned } from '../../sim/playable';
import { modeProgressionOf, type PageGame } from '../contracts/page-game';
import { freshSeed } from './hosts';

/** A new run's whole setup. With no boards it plays an exported site's set, or else the mode's own. */
export function newSetup(
  game: PageGame,
  { seed = freshSeed(), boards, mode, tuning }: Partial<Setup>,
): Setup {
  const set = boards?.length ? undefined : game.set;
  const setup = standardSetup(game, seed, set?.boards ?? boards, mode ?? set?.mode);
  return tuned(setup, { ...set?.tuning, ...tuning });
}

/** What it takes to play a setup again. */
export function again(game: PageGame, setup: Setup): Partial<Setup> {
  const { mode, boards, seed } = setup;
  const tuning = tuningChanges(game, setup);
  return { mode, boards, tuning, seed: modeProgressionOf(game, mode)?.keepsSeed?.(setup) ? seed : undefined };
}

/** The fields in which a setup's tuning is not its mode's own. */
export function tuningChanges({ format }: PageGame, { mode, ruleset, tuning }: Setup): object {
  return changesFrom(format.tuning(mode, ruleset), tuning);
}
