import { boardsDigest, usesBuiltInBoards } from '../../../formats/board-identity';
import type { GameFormat, Leaderboard } from '../../../formats/game-format';
import { MOST_TICKS, type Replay } from '../../../formats/replay';
import {
  type HighScore,
  mergeRecords,
  mergeTrophies,
  type Records,
  rankingOf,
  readRecords,
  readTrophies,
  TIMED_ENDING,
  type Trophies,
} from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import type { Setup } from '../../../rules/contract';
import type { Recording } from '../../../sim/recording';
import { RunStore } from './run-store';
import type { SaveStore, Slot } from './save-store';

/** A leaderboard's records, best first. */
export interface Standings {
  readonly leaderboard: Leaderboard;
  readonly scores: readonly HighScore[];
}

const RECORDS: Slot<Records> = { name: 'records', title: msg('Your best scores'), read: readRecords };
const TROPHIES: Slot<Trophies> = { name: 'trophies', title: msg('Your progress'), read: readTrophies };

/** The saved runs of each game, the best scores, and the trophies. */
export class PlayerProgress {
  readonly runs: RunStore;
  private readonly lastKept = new WeakMap<Recording, string>();

  constructor(private readonly saves: SaveStore) {
    this.runs = new RunStore(saves);
  }

  /** Saves a run in progress, or records a finished one. Gives whether it has just set a new record. */
  keep(run: Recording, rival: Replay | null): boolean {
    const isOver = run.status !== 'playing';
    // A command after a run's end must not record its score again.
    const moment = `${run.state.tick} ${isOver ? run.status : `${run.hash()} ${run.counts.commands}`}`;
    if (this.lastKept.get(run) === moment) return false;
    this.lastKept.set(run, moment);
    if (isOver) this.runs.finish(run);
    else if (run.state.tick <= MOST_TICKS) this.runs.save(run, rival);
    // A run that was lost with nobody playing has no score.
    return isOver && run.hasBegun && this.record(run);
  }

  /** A game's records, for each leaderboard that has any: on the built-in boards, or for the mode and boards of a run. */
  standings(format: GameFormat, setup?: Setup): Standings[] {
    const records = this.records();
    return format.leaderboards
      .filter(({ mode }) => mode === (setup?.mode ?? mode))
      .map((leaderboard) => ({ leaderboard, scores: records[tableName(format, leaderboard, setup)] ?? [] }))
      .filter(({ scores }) => scores.length > 0);
  }

  /** The best score on a mode's own boards, for each of its leaderboards in turn. */
  bestScores(format: GameFormat, mode: string): (number | undefined)[] {
    const records = this.records();
    return format.leaderboards
      .filter((leaderboard) => leaderboard.mode === mode)
      .map((leaderboard) => records[tableName(format, leaderboard)]?.[0]?.score);
  }

  /** Every table of best scores. */
  records(): Records {
    return this.saves.load(RECORDS) ?? {};
  }

  /** Adds scores to those that are stored. */
  addRecords(records: Records): void {
    this.saves.update(RECORDS, (stored) => mergeRecords(stored ?? {}, records));
  }

  /** Every trophy. */
  trophies(): Trophies {
    return this.saves.load(TROPHIES) ?? {};
  }

  /** Adds trophies to those that are stored. */
  addTrophies(trophies: Trophies): void {
    if (Object.keys(trophies).length > 0)
      this.saves.update(TROPHIES, (stored) => mergeTrophies(stored ?? {}, trophies));
  }

  private record(run: Recording): boolean {
    const { status, score, tick } = run.result();
    const { game, setup, state } = run;
    const leaderboard = game.format.leaderboards.find(
      ({ mode, admits }) => mode === setup.mode && (admits?.(state) ?? true),
    );
    if (
      !countsForRecords(run) ||
      status === 'playing' ||
      !leaderboard ||
      (leaderboard.isTimed && status === 'lost')
    )
      return false;
    const table = tableName(game.format, leaderboard, setup);
    const [best] = this.records()[table] ?? [];
    const entry = { score, status, ticks: tick, seed: setup.seed, date: new Date().toISOString() };
    this.addRecords({ [table]: [entry] });
    return best ? rankingOf(table)(entry, best) < 0 : score > 0;
  }
}

/** Whether a run is ranked, or would be but for the tuning of the exported site that it is played in. */
export function countsForRecords({ state, game, setup, entries }: Recording): boolean {
  return state.ranked || (game.format.ranksTuned?.(setup, entries) ?? false);
}

/** Records on a player's own boards have a table for each set, apart from those on the built-in ones. */
function tableName(format: GameFormat, { mode, division, isTimed }: Leaderboard, setup?: Setup): string {
  const ownBoards = setup && !usesBuiltInBoards(format, setup) && boardsDigest(setup.boards);
  return [format.name, mode, ownBoards, division].filter(Boolean).join('/') + (isTimed ? TIMED_ENDING : '');
}
