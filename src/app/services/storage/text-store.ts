/** A write that storage had no room for, or refused. */
interface Unstored {
  /** Null stands for a removal. */
  readonly text: string | null;
  /** What storage held at the time. If it now holds something else, another tab has written since. */
  readonly base: string | null;
  readonly redo: readonly (() => void)[];
  readonly after?: string;
}

/** What a write needs if it cannot be stored at once. */
export interface WriteOptions {
  /** Makes the change again, should another tab write first. With none, that tab's text stands. */
  readonly redo?: () => void;
  /** Whether it builds on this tab's earlier changes, which then have to be made again too. */
  readonly isCumulative?: boolean;
  /** A key that has to be stored first. */
  readonly after?: string;
}

const USUAL_PREFIX = 'shadow-bounce/';

/** Ends a transaction that storage has no room for. */
class NoRoom extends Error {}

/** Text by key, in the browser's storage. What cannot be stored lives in memory, and is stored once there is room. */
export class TextStore {
  private readonly unstored = new Map<string, Unstored>();
  /** During a transaction, what each of its writes replaced. */
  private undoLog: [key: string, text: string | null][] | null = null;

  /** `storage` is a function because a browser that blocks storage throws on being asked for it. */
  constructor(
    private readonly storage: () => Storage,
    private readonly onFailure?: () => void,
    private readonly prefix = USUAL_PREFIX,
  ) {}

  /** The text under a key, with the changes of this tab and of others; or null. */
  get(key: string): string | null {
    const held = this.unstored.get(key);
    const stored = this.read(key);
    if (!held) return stored;
    if (held.base === stored) return held.text;
    this.unstored.delete(key);
    for (const redo of held.redo) redo();
    return this.get(key);
  }

  /** Sets a key's text. Null removes it. */
  set(key: string, text: string | null, { redo, isCumulative, after }: WriteOptions = {}): void {
    const held = this.unstored.get(key);
    const base = this.read(key);
    const earlier = (isCumulative && held?.redo) || [];
    const pending = { text, base, redo: redo ? [...earlier, redo] : earlier, after: after ?? held?.after };
    if (this.write(key, pending)) {
      this.undoLog?.push([key, base]);
      if (!this.undoLog) this.retry();
      return;
    }
    if (this.undoLog && this.open()) throw new NoRoom();
    this.unstored.set(key, pending);
    this.onFailure?.();
  }

  /** Makes all of some changes, or none if storage has no room for them. Gives whether it made them. */
  transact(work: () => void): boolean {
    if (this.undoLog) {
      work();
      return true;
    }
    const unstoredBefore = [...this.unstored];
    this.undoLog = [];
    try {
      work();
    } catch (error) {
      // In reverse, each write takes only the room that it had before.
      for (const [key, text] of this.undoLog.toReversed()) this.write(key, { text });
      this.unstored.clear();
      for (const [key, held] of unstoredBefore) this.unstored.set(key, held);
      if (error instanceof NoRoom) return false;
      throw error;
    } finally {
      this.undoLog = null;
    }
    this.retry();
    return true;
  }

  /** Every key that begins with `prefix`. */
  keys(prefix = ''): string[] {
    const storage = this.open();
    const stored = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? '')
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
    return [...new Set([...this.unstored.keys(), ...stored])].filter((key) => key.startsWith(prefix));
  }

  private retry(): void {
    for (const key of [...this.unstored.keys()]) {
      // Reading takes up what another tab has written meanwhile.
      this.get(key);
      const held = this.unstored.get(key);
      if (held) this.write(key, held);
    }
  }

  private open(): Storage | null {
    try {
      return this.storage();
    } catch {
      return null;
    }
  }

  private read(key: string): string | null {
    return this.open()?.getItem(this.prefix + key) ?? null;
  }

  private write(key: string, { text, after }: Pick<Unstored, 'text' | 'after'>): boolean {
    if (after !== undefined && this.unstored.has(after)) return false;
    try {
      if (text === null) this.storage().removeItem(this.prefix + key);
      else this.storage().setItem(this.prefix + key, text);
    } catch {
      return false;
    }
    this.unstored.delete(key);
    return true;
  }
}
