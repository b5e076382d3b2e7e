import { signal } from '@preact/signals';
import type { Draft, SetDraft } from '../../../formats/saves';
import type { SetStore } from '../../services/storage/sets';
import { freshId } from './drafts';

/** What an author can change of a set. */
export type SetChanges = Partial<Pick<SetDraft, 'title' | 'author' | 'mode' | 'tuning' | 'boards'>>;

/** One game's sets, and the one in hand. Each change is made to what is stored now, so two tabs lose nothing. */
export class Sets {
  /** The set in hand as this tab last saw it. A new one is stored at its first change. */
  private readonly chosen = signal<SetDraft | undefined>(undefined);

  constructor(
    private readonly store: SetStore,
    private readonly game: string,
  ) {
    this.choose(this.all()[0]);
  }

  /** Every set, the latest changed first. */
  all(): SetDraft[] {
    void this.chosen.value;
    return this.store.all().filter(({ game }) => game === this.game);
  }

  /** The set in hand. */
  get current(): SetDraft {
    const chosen = this.chosen.value;
    const stored = this.all().find(({ id }) => id === chosen?.id);
    return stored ?? chosen ?? { id: freshId(), game: this.game, boards: [], date: '' };
  }

  /** Takes a set in hand, or with none an empty one. */
  choose(set?: SetDraft): void {
    this.chosen.value = set;
  }

  /** Changes the set in hand, and stores it. */
  change(changes: SetChanges): void {
    this.put({ ...this.current, ...changes, date: new Date().toISOString() });
  }

  /** Stores a set as it is, and takes it in hand. */
  put(set: SetDraft): void {
    this.store.put(set);
    this.choose(set);
  }

  /** Deletes a set, and takes the latest of the others in hand. */
  remove({ id }: SetDraft): void {
    this.store.remove(id);
    this.choose(this.all()[0]);
  }

  /** Those of `drafts` that the set in hand has, in its order. A deleted board keeps its place, should it come back. */
  among(drafts: readonly Draft[]): Draft[] {
    return this.current.boards.flatMap((id) => drafts.filter((draft) => draft.id === id));
  }

  /** Puts a board at the end of the set in hand, or takes it out. */
  toggle({ id }: Draft): void {
    const { boards } = this.current;
    this.change({ boards: boards.includes(id) ? boards.filter((other) => other !== id) : [...boards, id] });
  }

  /** Makes two boards of the set in hand change places. */
  swap(one: Draft, other: Draft): void {
    const swapped = (id: string): string => (id === one.id ? other.id : id === other.id ? one.id : id);
    this.change({ boards: this.current.boards.map(swapped) });
  }
}
