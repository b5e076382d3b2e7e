import { computed, type Signal, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, readDocument, readSettings, type Settings } from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import type { SaveStore, Slot } from './save-store';
import { TextStore } from './text-store';

const SLOT: Slot<Settings> = {
  name: 'settings',
  title: msg('Your settings'),
  isMinor: true,
  read: readSettings,
};

/** The stored language. The page needs it before it has words, so any fault is left for `Preferences` to report. */
export function peekLanguage(prefix: () => string | undefined): string | undefined {
  try {
    const text = new TextStore(
      () => localStorage,
      () => {},
      prefix(),
    ).get(SLOT.name);
    return text === null ? undefined : readSettings(readDocument(text)).language;
  } catch {
    return undefined;
  }
}

/** The player's settings, which outlast the page. */
export class Preferences {
  readonly settings: Signal<Settings> = signal(DEFAULT_SETTINGS);
  /** Whether the operating system asks for reduced motion. */
  readonly systemPrefersStillness = signal(false);
  /** Whether to do without zoom, shake and sweeping. */
  readonly prefersStillness = computed(() => {
    const { motion } = this.settings.value;
    return motion === 'system' ? this.systemPrefersStillness.value : motion === 'reduced';
  });

  constructor(private readonly saves: SaveStore) {
    this.reload();
  }

  /** Changes some settings, and stores them. */
  change(changes: Partial<Settings>): void {
    this.saves.update(SLOT, (stored) => ({ ...(stored ?? this.settings.peek()), ...changes }));
    this.reload();
  }

  /** Takes up what is stored, which another tab may have changed. */
  reload(): void {
    this.settings.value = this.saves.load(SLOT) ?? this.settings.peek();
  }
}
