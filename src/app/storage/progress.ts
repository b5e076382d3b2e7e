import type { GameFormat } from '../../formats/game-format';
import type { Refusal } from '../../formats/refusal';
import { boardsDigest, MOST_TICKS, type Replay, readReplay, usesBuiltInBoards } from '../../formats/replay';
import { mergeRecords, type Records, readRecords, type Score } from '../../formats/saves';
import type { Setup } from '../../rules/contract';
import type { Recording } from '../../sim/recording';
import type { Slot, Vault } from './vault';

const RECORDS: Slot<Records> = { name: 'records', title: 'Your best scores', read: readRecords };

/** The saved run of each game, and the best scores. */
export class Progress {
  private readonly finished = new WeakSet<Recording>();

  constructor(private readonly vault: Vault) {}

  /** The run that Continue would go on with. */
  savedRun(format: GameFormat): Replay | null {
    return this.vault.load(runSlot(format));
  }

  /** Replaces a game's saved run. */
  storeRun(format: GameFormat, replay: Replay): void {
    this.vault.update(runSlot(format), () => replay);
  }

  /** Moves aside a saved run that does not play back as recorded. */
  rejectRun(format: GameFormat, refusal: Refusal): void {
    this.vault.reject(runSlot(format), refusal);
  }

  /** Saves a run in progress, or records a finished one. Gives whether it has just set a new best score. */
  keep(run: Recording): boolean {
    const slot = runSlot(run.game.format);
    if (run.status === 'playing') {
      // A run in which nothing has happened yet does not displace one in which something has.
      const isWorthLess = (stored: Replay): boolean => !run.hasBegun && stored.commands.length > 0;
      if (run.state.tick > MOST_TICKS) return false;
      this.vault.update(slot, (stored) => (stored && isWorthLess(stored) ? stored : run.replay()));
      return false;
    }
    // Another tab may have saved a different run since.
    this.vault.update(slot, (stored) => (stored?.seed === run.setup.seed ? null : stored));
    return this.record(run);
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
    if (!ranked || status === 'playing' || this.finished.has(run)) return false;
    this.finished.add(run);
    const best = this.scores(run.game.format, run.setup)[0]?.score ?? 0;
    const entry = { score, status, ticks: tick, seed: run.setup.seed, date: new Date().toISOString() };
    this.addRecords({ [tableName(run.game.format, run.setup)]: [entry] });
    return score > best;
  }
}

function runSlot(format: GameFormat): Slot<Replay> {
  return { name: `run/${format.name}`, title: 'Your saved run', read: (data) => readReplay(format, data) };
}

/** Scores on a player's own boards have a table for each set, apart from those on the built-in ones. */
function tableName(format: GameFormat, setup: Setup): string {
  const boards = usesBuiltInBoards(format, setup) ? [] : [boardsDigest(setup.boards)];
  return [format.name, setup.mode, ...boards].join('/');
}
