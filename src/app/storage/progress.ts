import { type GameFormat, hasBegun, isTourMode, type Ladder } from '../../formats/game-format';
import type { Refusal } from '../../formats/refusal';
import { boardsDigest, MOST_TICKS, type Replay, usesBuiltInBoards } from '../../formats/replay';
import {
  mergeRecords,
  mergeTrophies,
  packSavedRun,
  type Records,
  rankingOf,
  readRecords,
  readSavedRun,
  readTrophies,
  type SavedRun,
  type Score,
  TIMED_ENDING,
  type Trophies,
} from '../../formats/saves';
import type { Recording } from '../../sim/recording';
import type { Slot, Vault } from './vault';

/** A ladder's records, best first. */
export interface Standings {
  readonly ladder: Ladder;
  readonly scores: readonly Score[];
}

const RECORDS: Slot<Records> = { name: 'records', title: 'Your best scores', read: readRecords };
const TROPHIES: Slot<Trophies> = { name: 'trophies', title: 'Your progress', read: readTrophies };

/** The saved runs of each game, the best scores, and the trophies. */
export class Progress {
  private readonly lastKept = new WeakMap<Recording, string>();

  constructor(private readonly vault: Vault) {}

  /** The saved run that a new one of a mode would replace. */
  savedRun(format: GameFormat, mode: string = format.modes[0]): SavedRun | null {
    return this.vault.load(runSlot(format, mode));
  }

  /** The runs that Continue could go on with. The tour's comes last. */
  savedRuns(format: GameFormat): SavedRun[] {
    const modes = [format.modes[0], ...(format.tourModes?.slice(0, 1) ?? [])];
    return modes.flatMap((mode) => this.savedRun(format, mode) ?? []);
  }

  /** Replaces a saved run. */
  storeRun(format: GameFormat, saved: SavedRun): void {
    this.vault.update(runSlot(format, saved.run.mode), () => saved);
  }

  /** Moves aside a saved run that does not play back as recorded. */
  rejectRun(format: GameFormat, mode: string, refusal: Refusal): void {
    this.vault.reject(runSlot(format, mode), refusal);
  }

  /** Saves a run in progress, or records a finished one. Gives whether it has just set a new record. */
  keep(run: Recording, rival: Replay | null): boolean {
    const replay = run.replay();
    // A tab that has stood still since it last saved must not undo what another has done meanwhile.
    // Nor may a command after a run's end record its score again.
    const moment =
      run.status === 'playing'
        ? `${replay.result.hash} ${replay.commands.length}`
        : `${run.status} ${run.state.tick}`;
    if (this.lastKept.get(run) === moment) return false;
    this.lastKept.set(run, moment);

    const slot = runSlot(run.game.format, replay.mode);
    if (run.status !== 'playing') {
      // A run that was lost with nobody playing has no score, and does not replace the saved one.
      if (!run.hasBegun) return false;
      this.vault.update(slot, (stored) => (stored?.run.seed === replay.seed ? null : stored));
      return this.record(run);
    }
    if (run.state.tick <= MOST_TICKS) {
      this.vault.update(slot, (stored) =>
        stored && isFurtherOn(run.game.format, stored.run, replay) ? stored : { run: replay, rival },
      );
    }
    return false;
  }

  /** A game's records on its built-in boards, for each ladder that has any. */
  standings(format: GameFormat): Standings[] {
    const records = this.records();
    return format.ladders
      .map((ladder) => ({ ladder, scores: records[tableName(format, ladder)] ?? [] }))
      .filter(({ scores }) => scores.length > 0);
  }

  /** Every table of best scores. */
  records(): Records {
    return this.vault.load(RECORDS) ?? {};
  }

  /** Adds scores to those that are stored. */
  addRecords(records: Records): void {
    this.vault.update(RECORDS, (stored) => mergeRecords(stored ?? {}, records));
  }

  /** Every trophy. */
  trophies(): Trophies {
    return this.vault.load(TROPHIES) ?? {};
  }

  /** Adds trophies to those that are stored. */
  addTrophies(trophies: Trophies): void {
    if (Object.keys(trophies).length > 0)
      this.vault.update(TROPHIES, (stored) => mergeTrophies(stored ?? {}, trophies));
  }

  private record(run: Recording): boolean {
    const { status, score, tick, ranked } = run.result();
    const { game, setup, state } = run;
    const ladder = game.format.ladders.find(
      ({ mode, admits }) => mode === setup.mode && (admits?.(state) ?? true),
    );
    if (!ranked || status === 'playing' || !ladder || (ladder.isTimed && status === 'lost')) return false;
    const table = tableName(
      game.format,
      ladder,
      usesBuiltInBoards(game.format, setup) ? undefined : setup.boards,
    );
    const [best] = this.records()[table] ?? [];
    const entry = { score, status, ticks: tick, seed: setup.seed, date: new Date().toISOString() };
    this.addRecords({ [table]: [entry] });
    return best ? rankingOf(table)(entry, best) < 0 : score > 0;
  }
}

function runSlot(format: GameFormat, mode: string): Slot<SavedRun> {
  return {
    name: `run/${format.name}${isTourMode(format, mode) ? '/tour' : ''}`,
    title: 'Your saved run',
    read: (data) => readSavedRun(data, () => format),
    write: packSavedRun,
  };
}

/** Whether the stored run has all of our commands and more, or has begun when ours has not. */
function isFurtherOn(format: GameFormat, stored: Replay, ours: Replay): boolean {
  if (!hasBegun(format, ours.commands)) return hasBegun(format, stored.commands);
  if (stored.commands.length <= ours.commands.length) return false;
  return JSON.stringify(stored.commands.slice(0, ours.commands.length)) === JSON.stringify(ours.commands);
}

/** Records on a player's own boards have a table for each set, apart from those on the built-in ones. */
function tableName(
  { name }: GameFormat,
  { mode, division, isTimed }: Ladder,
  ownBoards?: readonly object[],
): string {
  const parts = [name, mode, ownBoards && boardsDigest(ownBoards), division];
  return parts.filter(Boolean).join('/') + (isTimed ? TIMED_ENDING : '');
}
