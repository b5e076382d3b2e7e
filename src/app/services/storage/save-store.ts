import { NewerVersion } from '../../../formats/json';
import { Refusal } from '../../../formats/refusal';
import { readDocument, SAVE_VERSION, writeDocument } from '../../../formats/saves';
import { msg, type Translatable } from '../../../i18n/translatable';
import { digest } from '../../../rules/hash';
import type { Notices } from '../notices';
import { TextStore } from './text-store';

/** One stored document: its name, what to call it in a message, and how to check its data. */
export interface Slot<Data> {
  readonly name: string;
  readonly title: Translatable;
  /** Whether a player could make it again in a moment, so that it is no reason to ask for lasting storage. */
  readonly isMinor?: boolean;
  read(data: unknown): Data;
}

const ASIDE = 'aside/';
/** Ends the key that this release uses beside a newer one's. */
const BESIDE = `@${SAVE_VERSION}`;

/** Versioned documents in the browser's storage. Nothing unreadable is ever overwritten. */
export class SaveStore {
  private readonly texts: TextStore;
  private readonly reported = new Set<string>();
  /** Keys that hold a newer release's data. */
  private readonly newer = new Set<string>();
  /** The text last read or put, which need not be checked again to know that its key is this release's. */
  private lastReadable: string | null = null;

  /** `onProgress` is called whenever something is written that the player would be sorry to lose. */
  constructor(
    storage: () => Storage,
    private readonly notices: Notices,
    private readonly onProgress?: () => void,
    prefix?: string,
  ) {
    const onFailure = (): void =>
      this.reportOnce('storage', msg('The game cannot save'), [
        msg(
          "This browser's storage is full or blocked. You can play on, and Export in Settings keeps your progress in a file.",
        ),
      ]);
    this.texts = new TextStore(storage, onFailure, prefix);
  }

  /** A slot's data as it is stored now, or null. */
  load<Data>(slot: Slot<Data>): Data | null {
    return this.locate(slot).data;
  }

  /** Where a slot's data is: under its name, or beside that if a newer release has it. */
  keyOf(slot: Slot<unknown>): string {
    return this.texts.get(slot.name) === this.lastReadable ? slot.name : this.locate(slot).key;
  }

  /** The names of the slots that begin with `prefix`. */
  names(prefix: string): string[] {
    return this.texts.keys(prefix).filter(isSlotName);
  }

  /** Changes a slot, from what is stored now, so that another tab's changes are kept. */
  update<Data>(slot: Slot<Data>, change: (stored: Data | null) => Data): void {
    const { key, data } = this.locate(slot);
    const redo = (): void => this.update(slot, change);
    this.texts.set(key, writeDocument(change(data)), { redo, isCumulative: true });
    if (!slot.isMinor) this.onProgress?.();
  }

  /** Replaces a slot's data. If it has to wait for room and another tab writes first, `onLoss` is called instead. */
  put<Data>(slot: Slot<Data>, data: Data, onLoss?: () => void): void {
    const key = this.keyOf(slot);
    this.lastReadable = writeDocument(data);
    this.texts.set(key, this.lastReadable, { redo: onLoss });
    if (!slot.isMinor) this.onProgress?.();
  }

  /** Empties a slot. */
  remove(slot: Slot<unknown>): void {
    this.texts.set(this.keyOf(slot), null);
  }

  /** Makes all of some changes, or none if storage has no room for them. Gives whether it made them. */
  transact(work: () => void): boolean {
    return this.texts.transact(work);
  }

  /** Moves aside a slot's data that looked sound but has proved not to be, with the slots that belong to it. */
  reject(slot: Slot<unknown>, refusal: Refusal, belongings: readonly string[] = []): void {
    this.setAside(slot, [this.keyOf(slot), ...belongings], refusal);
  }

  /** All the text that could not be read, by key. */
  keptAside(): Record<string, string> {
    const keys = [...this.texts.keys(ASIDE), ...[...this.newer].flatMap((key) => this.newerKeys(key))];
    return Object.fromEntries(keys.map((key) => [key, this.texts.get(key) ?? '']));
  }

  /** Keeps text that cannot be read, and gives its key. */
  keepAside(text: string): string {
    const key = ASIDE + digest(text);
    this.texts.set(key, text);
    return key;
  }

  /** A newer release's key, and those of the slots that belong to it. */
  private newerKeys(key: string): string[] {
    return [key, ...this.texts.keys(`${key}/`)];
  }

  private locate<Data>(slot: Slot<Data>, key = slot.name): { key: string; data: Data | null } {
    const text = this.texts.get(key);
    if (text === null) return { key, data: null };
    try {
      const data = slot.read(readDocument(text));
      this.lastReadable = text;
      return { key, data };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof NewerVersion)) {
        this.setAside(slot, [key], error);
        return { key, data: null };
      }
      // The newer release will look for its data where it left it, so this one works beside it.
      this.newer.add(key);
      this.reportOnce(key, msg('{title} came from a newer release', { title: slot.title }), [
        ...error.words,
        msg('The data is kept, untouched.'),
      ]);
      return this.locate(slot, key + BESIDE);
    }
  }

  private setAside({ name, title }: Slot<unknown>, keys: readonly string[], { words }: Refusal): void {
    for (const key of keys) {
      const text = this.texts.get(key);
      if (text !== null) this.texts.set(key, null, { after: this.keepAside(text) });
    }
    const advice = msg('The data has been kept aside, and Export in Settings includes it.');
    this.reportOnce(name, msg('{title} could not be read', { title }), [...words, advice]);
  }

  private reportOnce(topic: string, heading: Translatable, details: readonly Translatable[]): void {
    if (this.reported.has(topic)) return;
    this.reported.add(topic);
    this.notices.error(topic, heading, details);
  }
}

/** Whether a slot may have this name, which it may not if that is the key of one beside a newer release's. */
export function isSlotName(name: string): boolean {
  return !name.endsWith(BESIDE);
}
