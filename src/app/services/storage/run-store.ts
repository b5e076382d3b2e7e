import { areSameBoards } from '../../../formats/board-identity';
import { type GameFormat, isProgressionMode, isShot } from '../../../formats/game-format';
import { Refusal } from '../../../formats/refusal';
import type { Checkpoint, Replay } from '../../../formats/replay';
import {
  cutIntoChunks,
  joinChunks,
  packSavedRun,
  type RunHead,
  readChunk,
  readRunHead,
  readSavedRun,
  rivalChunk,
  type SavedRun,
} from '../../../formats/saved-run';
import { msg } from '../../../i18n/translatable';
import { digest } from '../../../rules/hash';
import type { Counts, Recording } from '../../../sim/recording';
import type { SaveStore, Slot } from './save-store';

/** The chunks in storage for a run, and how much of the run they hold. */
interface Chunked extends Counts {
  readonly names: readonly string[];
  readonly lastHash?: Checkpoint;
}

/** What this tab last wrote of a run. */
interface Written {
  readonly writer: string;
  readonly commands: number;
  readonly chunked: Chunked;
}

const TITLE = msg('Your saved run');
const NO_CHUNKS: Chunked = { names: [], commands: 0, hashes: 0 };

/**
 * One saved run for each mode of each game. Each whole minute of it is a chunk that is written once, so a save
 * costs the same however long the run is.
 */
export class RunStore {
  private readonly written = new WeakMap<Recording, Written>();

  constructor(private readonly saves: SaveStore) {}

  /** The modes that have a saved run. */
  modes(format: GameFormat): string[] {
    return format.modes.filter(
      (mode) => this.saves.load(headSlot(format, mode)) ?? this.unchunked(format, mode),
    );
  }

  /** A mode's saved run. One that cannot be read is moved aside. */
  load(format: GameFormat, mode: string): SavedRun | null {
    const slot = headSlot(format, mode);
    const head = this.saves.load(slot);
    const unchunked = this.unchunked(format, mode);
    // Each save removes a run in the older form, so where there are both, a tab of that release has played last.
    if (!head || unchunked?.run.commands.some(isShot)) return unchunked;
    try {
      const key = this.saves.keyOf(slot);
      const texts = head.chunks.map((name) => this.saves.load(chunkSlot(`${key}/${name}`)) ?? missingChunk());
      return joinChunks(format, head, texts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.saves.reject(slot, error, this.chunkKeys(slot));
      return null;
    }
  }

  /** Saves a run that is going on, unless that would undo what has been played in another tab. */
  save(run: Recording, rival: Replay | null): void {
    const { format } = run.game;
    const slot = headSlot(format, run.setup.mode);
    const last = this.written.get(run);
    const isOurs = this.isOurs(run);
    if (!isOurs && !this.mayReplace(run, rival)) return;
    const writer = last?.writer ?? newWriter();
    const kept = isOurs && last && stillHolds(last.chunked, run) ? last.chunked : NO_CHUNKS;
    let chunked = NO_CHUNKS;
    const fits = this.saves.transact(() => {
      chunked = this.write(format, { run: run.replay(kept), rival }, kept, writer);
    });
    // In one piece, it can wait in memory and be stored whole when there is room.
    if (!fits) this.saves.put(slot, { ...packSavedRun({ run: run.replay(), rival }), chunks: [], writer });
    this.written.set(run, { writer, commands: run.counts.commands, chunked: fits ? chunked : NO_CHUNKS });
  }

  /** Whether saving a run would replace another. */
  wouldReplace(run: Recording): boolean {
    return !this.isOurs(run) && this.modes(run.game.format).includes(run.setup.mode);
  }

  /** Puts a run from elsewhere in place of its mode's. Call it within a transaction. */
  replace(format: GameFormat, saved: SavedRun): void {
    this.write(format, saved, NO_CHUNKS, newWriter());
  }

  /** Removes the save of a run that is over. Another run of its mode stays. */
  finish(run: Recording): void {
    const { format } = run.game;
    const { mode } = run.setup;
    const stored = this.isOurs(run) ? null : this.load(format, mode);
    if (stored && !leadsTo(stored.run, run.replay())) return;
    this.saves.remove(headSlot(format, mode));
    this.removeLeftovers(format, mode, []);
  }

  /** Moves aside a saved run that does not play back as recorded. */
  reject(format: GameFormat, mode: string, refusal: Refusal): void {
    const slot = headSlot(format, mode);
    if (this.unchunked(format, mode)) this.saves.reject(unchunkedSlot(format, mode), refusal);
    else this.saves.reject(slot, refusal, this.chunkKeys(slot));
  }

  private isOurs(run: Recording): boolean {
    const last = this.written.get(run);
    return (
      last !== undefined && last.writer === this.saves.load(headSlot(run.game.format, run.setup.mode))?.writer
    );
  }

  private mayReplace(run: Recording, rival: Replay | null): boolean {
    // A challenge is no longer in the address, so it is saved before its first shot if that costs nothing.
    if (!run.hasBegun) return rival !== null && !this.wouldReplace(run);
    // Ticks pass in a tab that nobody is playing.
    if (this.written.get(run)?.commands === run.counts.commands) return false;
    const stored = this.load(run.game.format, run.setup.mode)?.run;
    return !stored || stored.commands.length <= run.counts.commands || !leadsTo(run.replay(), stored);
  }

  /** `saved` lacks what `kept` holds. */
  private write(format: GameFormat, { run, rival }: SavedRun, kept: Chunked, writer: string): Chunked {
    const slot = headSlot(format, run.mode);
    const key = this.saves.keyOf(slot);
    const { chunks, rest } = cutIntoChunks(run);
    const isFresh = kept === NO_CHUNKS;
    const names = [...kept.names];
    for (const text of [
      ...(isFresh && rival ? [rivalChunk(rival)] : []),
      ...chunks.map((each) => each.text),
    ]) {
      names.push(digest(text));
      this.saves.put(chunkSlot(`${key}/${names.at(-1)}`), text);
    }
    this.saves.put(slot, { ...packSavedRun({ run: rest, rival: null }), chunks: names, writer });
    if (isFresh) this.removeLeftovers(format, run.mode, names);
    const commands = kept.commands + run.commands.length - rest.commands.length;
    const hashes = kept.hashes + run.hashes.length - rest.hashes.length;
    return { names, commands, hashes, lastHash: chunks.at(-1)?.lastHash ?? kept.lastHash };
  }

  /** Removes what is left of a mode's earlier run. */
  private removeLeftovers(format: GameFormat, mode: string, inUse: readonly string[]): void {
    for (const key of this.chunkKeys(headSlot(format, mode))) {
      if (!inUse.some((name) => key.endsWith(name))) this.saves.remove(chunkSlot(key));
    }
    if (this.unchunked(format, mode)) this.saves.remove(unchunkedSlot(format, mode));
  }

  private chunkKeys(slot: Slot<RunHead>): string[] {
    return this.saves.names(`${this.saves.keyOf(slot)}/`);
  }

  private unchunked(format: GameFormat, mode: string): SavedRun | null {
    const saved = this.saves.load(unchunkedSlot(format, mode));
    return saved?.run.mode === mode ? saved : null;
  }
}

function headSlot(format: GameFormat, mode: string): Slot<RunHead> {
  return { name: `run/${format.name}/${mode}`, title: TITLE, read: readRunHead };
}

function chunkSlot(name: string): Slot<string> {
  return { name, title: TITLE, read: readChunk };
}

/** Where the first release kept a run, in one piece. Several modes shared each of these. */
function unchunkedSlot(format: GameFormat, mode: string): Slot<SavedRun> {
  return {
    name: `run/${format.name}${isProgressionMode(format, mode) ? '/tour' : ''}`,
    title: TITLE,
    read: (data) => readSavedRun(data, () => format),
  };
}

function missingChunk(): never {
  throw new Refusal([msg('Part of the saved run is missing.')]);
}

function newWriter(): string {
  return digest(`${Date.now()} ${Math.random()}`);
}

/** A run that is rewound into its chunks makes their last hash anew, as another object. */
function stillHolds({ hashes, lastHash }: Chunked, run: Recording): boolean {
  return !lastHash || run.replay({ ...run.counts, hashes: hashes - 1 }).hashes[0] === lastHash;
}

/** Whether one replay is the other, or the beginning of it. */
function leadsTo(earlier: Replay, later: Replay): boolean {
  const opening = ({ ruleset, seed, tuning, commands }: Replay): string =>
    JSON.stringify([ruleset, seed, tuning, commands.slice(0, earlier.commands.length)]);
  return areSameBoards(earlier.boards, later.boards) && opening(earlier) === opening(later);
}
