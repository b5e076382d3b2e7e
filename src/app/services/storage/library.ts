import { type Draft, readDraft } from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import { digest } from '../../../rules/hash';
import { isSlotName, type SaveStore, type Slot } from './save-store';

const PREFIX = 'library/';

/** The boards that the player has made. Each is a document of its own, so two tabs can add to it at once. */
export class Library {
  constructor(private readonly saves: SaveStore) {}

  /** Every draft, the latest changed first. */
  all(): Draft[] {
    return this.saves
      .names(PREFIX)
      .flatMap((name) => this.saves.load(slotOf(name.slice(PREFIX.length))) ?? [])
      .sort((a, b) => b.date.localeCompare(a.date));
  }

  /** Stores a draft, in place of any with its id. */
  put(draft: Draft): void {
    this.saves.put(slotOf(draft.id), draft, () => this.adopt(draft));
  }

  /** Stores a draft from elsewhere, and gives its id here. If ours of that id differs, both are kept. */
  adopt(draft: Draft): string {
    if (!isSlotName(draft.id) || this.holdsOtherThan(draft))
      return this.adopt({ ...draft, id: digest(JSON.stringify(draft)) });
    this.put(draft);
    return draft.id;
  }

  /** Whether what is stored under a draft's id is something else, as it is once another tab has changed it. */
  holdsOtherThan({ id, name, text }: Draft): boolean {
    const stored = this.saves.load(slotOf(id));
    return stored !== null && (stored.text !== text || stored.name !== name);
  }

  /** Deletes a draft. */
  remove(id: string): void {
    this.saves.remove(slotOf(id));
  }
}

function slotOf(id: string): Slot<Draft> {
  return { name: PREFIX + id, title: msg('One of your boards'), read: readDraft };
}
