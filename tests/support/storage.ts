import { vi } from 'vitest';
import { Notices } from '../../src/app/services/notices';
import { Library } from '../../src/app/services/storage/library';
import { Preferences } from '../../src/app/services/storage/preferences';
import { PlayerProgress } from '../../src/app/services/storage/progress';
import { SaveStore } from '../../src/app/services/storage/save-store';
import { shownNotices } from './words';

/** The characters that some stored items take. */
export const sizeOf = (items) => Object.entries(items).flat().join('').length;

/** A tab over some stored items, which may take `quota.room` characters. */
export function page(items, quota = { room: Number.POSITIVE_INFINITY }) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem: vi.fn((key, text) => {
      if (sizeOf({ ...items, [key]: text }) > quota.room)
        throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    }),
    removeItem: (key) => delete items[key],
    key: (index) => Object.keys(items)[index],
    get length() {
      return Object.keys(items).length;
    },
  };
  const [notices, onProgress] = [new Notices(), vi.fn()];
  const saves = new SaveStore(() => storage, notices, onProgress);
  return {
    storage,
    notices,
    onProgress,
    saves,
    preferences: new Preferences(saves),
    progress: new PlayerProgress(saves),
    library: new Library(saves),
    headings: () => shownNotices(notices).map(({ heading }) => heading),
  };
}
