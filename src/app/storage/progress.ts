import type { GameFormat } from '../../formats/game-format';
import type { Refusal } from '../../formats/refusal';
import { boardsDigest, MOST_TICKS, type Replay, usesBuiltInBoards } from '../../formats/replay';
import {
  mergeRecords,
  type Records,
  readRecords,
  readSavedRun,
  type SavedRun,
  type Score,
} from '../../formats/saves';
import type { Setup } from '../../rules/contract';
import type { Recording } from '../../sim/recording';
import type { Slot, Vault } from './vault';

const RECORDS: Slot<Records> = { name: 'records', title: 'Your best scores', read: readRecords };

/** The saved run of each game, and the best scores. */
export class Progress {
  private readonly lastKept = new WeakMap<Recording, string>();

  constructor(private readonly vault: Vault) {}

  /** The run that Continue would go on with. */
  savedRun(format: GameFormat): SavedRun | null {
    return this.vault.load(runSlot(format));
  }

  /** Replaces a game's saved run. */
  storeRun(format: GameFormat, saved: SavedRun): void {
    this.vault.update(runSlot(format), () => saved);
  }

  /** Moves aside a saved run that does not play back as recorded. */
  rejectRun(format: GameFormat, refusal: Refusal): void {
    this.vault.reject(runSlot(format), refusal);
  }

  /** Saves a run in progress, or records a finished one. Gives whether it has just set a new best score. */
  keep(run: Recording, rival: Replay | null): boolean {
    const replay = run.replay();
    // A tab that has stood still since it last saved must not undo what another has done meanwhile.
    const moment = JSON.stringify([replay.result, replay.commands.length]);
    if (this.lastKept.get(run) === moment) return false;
    this.lastKept.set(run, moment);

    const slot = runSlot(run.game.format);
    if (run.status !== 'playing') {
      this.vault.update(slot, (stored) => (stored?.run.seed === replay.seed ? null : stored));
      return this.record(run);
    }
    if (run.state.tick <= MOST_TICKS) {
      this.vault.update(slot, (stored) =>
        stored && isFurtherOn(stored.run, replay) ? stored : { run: replay, rival },
      );
    }
    return false;
  }

  /** The best scores for a mode and set of boards, best first. */
  scores(format: GameFormat, setup: Setup): readonly Score[] {
    return this.records()[tableName(format, setup)] ?? [];
  }

  /** Every table of best scores. */
  records(): Records {
    return this.vault.load(RECORDS) ?? {};
  }

  /** Adds scores to those that are stored. */
  addRecords(records: Records): void {
    this.vault.update(RECORDS, (stored) => mergeRecords(stored ?? {}, records));
  }

  private record(run: Recording): boolean {
    const { status, score, tick, ranked } = run.result();
    if (!ranked || status === 'playing') return false;
    const best = this.scores(run.game.format, run.setup)[0]?.score ?? 0;
    const entry = { score, status, ticks: tick, seed: run.setup.seed, date: new Date().toISOString() };
    this.addRecords({ [tableName(run.game.format, run.setup)]: [entry] });
    return score > best;
  }
}

function runSlot(format: GameFormat): Slot<SavedRun> {
  return {
    name: `run/${format.name}`,
    title: 'Your saved run',
    read: (data) => readSavedRun(data, () => format),
  };
}

/** Whether the stored run has all of our commands and more, as any run does against one not yet begun. */
function isFurtherOn(stored: Replay, ours: Replay): boolean {
  const shared = stored.commands.slice(0, ours.commands.length);
  return stored.commands.length > shared.length && JSON.stringify(shared) === JSON.stringify(ours.commands);
}

/** Scores on a player's own boards have a table for each set, apart from those on the built-in ones. */
function tableName(format: GameFormat, setup: Setup): string {
  const boards = usesBuiltInBoards(format, setup) ? [] : [boardsDigest(setup.boards)];
  return [format.name, setup.mode, ...boards].join('/');
}
