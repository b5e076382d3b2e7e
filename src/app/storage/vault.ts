import { NewerVersion } from '../../formats/json';
import { Refusal } from '../../formats/refusal';
import { readDocument, SAVE_VERSION, writeDocument } from '../../formats/saves';
import { digest } from '../../rules/hash';
import type { Notices } from '../notices';

/** One stored document: its name, what to call it in a message, and how to check its data. */
export interface Slot<Data> {
  readonly name: string;
  readonly title: string;
  read(data: unknown): Data;
  /** The form in which the data is stored, if it has another. */
  write?(data: Data): unknown;
}

const PREFIX = 'shadow-bounce/';
const ASIDE = 'aside/';
/** Ends the key that this release uses beside a newer one's. */
const BESIDE = `@${SAVE_VERSION}`;

/**
 * Versioned documents in the browser's storage. Nothing unreadable is ever overwritten, and when storage
 * fails the documents live in memory until the page closes.
 */
export class Vault {
  /** What could not be stored. Null stands for a removal. */
  private readonly unstored = new Map<string, string | null>();
  private readonly reported = new Set<string>();
  /** Keys that hold a newer release's data. */
  private readonly newer = new Set<string>();

  /** `storage` is a function because a browser that blocks storage throws on being asked for it. */
  constructor(
    private readonly storage: () => Storage,
    private readonly notices: Notices,
  ) {}

  /** A slot's data as it is stored now, or null. */
  load<Data>(slot: Slot<Data>): Data | null {
    return this.locate(slot, slot.name).data;
  }

  /** The names of the slots that begin with `prefix`. */
  names(prefix: string): string[] {
    return this.keys().filter((key) => key.startsWith(prefix) && !key.endsWith(BESIDE));
  }

  /** Changes a slot, from what is stored now, so that another tab's changes are kept. Null empties it. */
  update<Data>(slot: Slot<Data>, change: (stored: Data | null) => Data | null): void {
    const { key, data } = this.locate(slot, slot.name);
    const changed = change(data);
    if (changed !== data)
      this.put(key, changed === null ? null : writeDocument(slot.write?.(changed) ?? changed));
  }

  /** Moves aside a slot's data that looked sound but has proved not to be. */
  reject<Data>(slot: Slot<Data>, refusal: Refusal): void {
    const { key } = this.locate(slot, slot.name);
    const text = this.get(key);
    if (text !== null) this.setAside(slot, key, text, refusal);
  }

  /** All the text that could not be read, by key. */
  keptAside(): Record<string, string> {
    const keys = this.keys().filter((key) => key.startsWith(ASIDE) || this.newer.has(key));
    return Object.fromEntries(keys.map((key) => [key, this.get(key) ?? '']));
  }

  /** Keeps text that cannot be read, under a key of its own. */
  keepAside(text: string): void {
    this.put(ASIDE + digest(text), text);
  }

  private locate<Data>(slot: Slot<Data>, key: string): { key: string; data: Data | null } {
    const text = this.get(key);
    if (text === null) return { key, data: null };
    try {
      return { key, data: slot.read(readDocument(text)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof NewerVersion)) {
        this.setAside(slot, key, text, error);
        return { key, data: null };
      }
      // The newer release will look for its data where it left it, so this one works beside it.
      this.newer.add(key);
      this.reportOnce(key, `${slot.title} came from a newer release`, [
        ...error.faults,
        'The data is kept, untouched.',
      ]);
      return this.locate(slot, key + BESIDE);
    }
  }

  private setAside(slot: Slot<unknown>, key: string, text: string, { faults }: Refusal): void {
    this.keepAside(text);
    this.put(key, null);
    const advice = 'The data has been kept aside, and Export in Settings includes it.';
    this.reportOnce(key, `${slot.title} could not be read`, [...faults, advice]);
  }

  private get(key: string): string | null {
    if (this.unstored.has(key)) return this.unstored.get(key) ?? null;
    return this.stored(key);
  }

  private stored(key: string): string | null {
    try {
      return this.storage().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  private put(key: string, text: string | null): void {
    try {
      if (this.holdsOnlyCopy(key)) throw new Error('The unreadable data here could not be moved.');
      if (text === null) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, text);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, text);
      this.reportOnce('storage', 'The game cannot save', [
        "This browser's storage is full or blocked. You can play on, and Export in Settings keeps your progress in a file.",
      ]);
    }
  }

  /** Whether a key still holds unreadable text for which there was no room elsewhere. */
  private holdsOnlyCopy(key: string): boolean {
    const text = this.stored(key);
    return text !== null && this.unstored.has(ASIDE + digest(text));
  }

  private keys(): string[] {
    const keys = new Set(this.unstored.keys());
    try {
      const storage = this.storage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // Blocked storage holds nothing.
    }
    return [...keys];
  }

  private reportOnce(topic: string, heading: string, details: readonly string[]): void {
    if (this.reported.has(topic)) return;
    this.reported.add(topic);
    this.notices.post({ topic, tone: 'error', heading, details });
  }
}
