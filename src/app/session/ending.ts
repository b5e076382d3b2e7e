import type { Recording } from '../../sim/recording';
import { modeProgressionOf, type PageGame, type ProgressionResult } from '../contracts/page-game';
import { countsForRecords, type PlayerProgress } from '../services/storage/progress';

/** What a finished run has come to. */
export interface Ending {
  /** Whether it counts for the records. */
  readonly counts: boolean;
  readonly isNewBest: boolean;
  /** Whether its mode and boards have any records, this run's included. */
  readonly hasRecords: boolean;
  readonly progression?: ProgressionResult;
}

/** Gives the player a finished run's trophies, and says what it has come to. */
export function conclude(
  game: PageGame,
  progress: PlayerProgress,
  run: Recording,
  isNewBest: boolean,
): Ending {
  const { setup, state } = run;
  const progression = modeProgressionOf(game, setup.mode)?.resultOf(setup, state, progress.trophies());
  progress.addTrophies(progression?.trophies ?? {});
  const hasRecords = progress.standings(game.format, setup).length > 0;
  return { counts: countsForRecords(run), isNewBest, hasRecords, progression };
}
