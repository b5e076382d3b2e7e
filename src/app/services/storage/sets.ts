import { readSetDraft, type SetDraft } from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import { digest } from '../../../rules/hash';
import { isSlotName, type SaveStore, type Slot } from './save-store';

const PREFIX = 'sets/';

/** The sets that the player has made of the library's boards. Each is a document of its own. */
export class SetStore {
  constructor(private readonly saves: SaveStore) {}

  /** Every set, the latest changed first. */
  all(): SetDraft[] {
    return this.saves
      .names(PREFIX)
      .flatMap((name) => this.saves.load(slotOf(name.slice(PREFIX.length))) ?? [])
      .sort((a, b) => b.date.localeCompare(a.date));
  }

  /** Stores a set, in place of any with its id. */
  put(set: SetDraft): void {
    this.saves.put(slotOf(set.id), set, () => this.adopt(set));
  }

  /** Stores a set from elsewhere. If ours of that id differs, both are kept. */
  adopt(set: SetDraft): void {
    const stored = isSlotName(set.id) ? (this.saves.load(slotOf(set.id)) ?? set) : null;
    if (stored && contentsOf(stored) === contentsOf(set)) this.put(set);
    else this.adopt({ ...set, id: digest(JSON.stringify(set)) });
  }

  /** Deletes a set, and none of its boards. */
  remove(id: string): void {
    this.saves.remove(slotOf(id));
  }
}

function contentsOf({ game, title, author, mode, tuning, boards }: SetDraft): string {
  return JSON.stringify([game, title, author, mode, tuning, boards]);
}

function slotOf(id: string): Slot<SetDraft> {
  return { name: PREFIX + id, title: msg('One of your sets'), read: readSetDraft };
}
