import { signal } from '@preact/signals';
import type { Draft } from '../../../formats/saves';
import { digest } from '../../../rules/hash';
import type { Library } from '../../services/storage/library';

/** One game's part of the library. */
export class Drafts {
  /** Counts this tab's changes, so that a screen which lists the drafts follows them. */
  private readonly changes = signal(0);
  private lastSavedAt = 0;

  constructor(
    private readonly library: Library,
    private readonly game: string,
  ) {}

  /** Every draft, the latest changed first. */
  all(): Draft[] {
    void this.changes.value;
    return this.library.all().filter(({ game }) => game === this.game);
  }

  /** Stores a board as the latest draft. No two share a millisecond, since the dates give the library its order. */
  save(board: Pick<Draft, 'mode' | 'name' | 'text'>, id = freshId()): Draft {
    this.lastSavedAt = Math.max(Date.now(), this.lastSavedAt + 1);
    const draft = { id, game: this.game, ...board, date: new Date(this.lastSavedAt).toISOString() };
    this.put(draft);
    return draft;
  }

  /** Stores a draft as it is. */
  put(draft: Draft): void {
    this.library.put(draft);
    this.noteChange();
  }

  /** Deletes a draft. */
  remove({ id }: Draft): void {
    this.library.remove(id);
    this.noteChange();
  }

  private noteChange(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}

/** An id for a new draft or set. */
export function freshId(): string {
  return digest(`${Date.now()} ${Math.random()}`);
}
