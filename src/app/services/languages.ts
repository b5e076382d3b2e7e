import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { currentLanguage, ENGLISH, followLanguage } from '../../i18n/language';
import { languageName, matchLanguage } from '../../i18n/tags';
import { msg } from '../../i18n/translatable';
import { fetchLanguage, LANGUAGE_TAGS } from './language-files';
import type { Notices } from './notices';
import type { Preferences } from './storage/preferences';

const PARAMETER = 'lang';
const TOPIC = 'language';

/** Fetches the page's first language, and gives whether any could be had. Until then the page has no words. */
export async function startLanguage(stored: string | undefined): Promise<boolean> {
  // Offline, only the languages that the player has used are at hand.
  const value = await fetchLanguage([...new Set([wantedTag(linkedTag() ?? stored), ...LANGUAGE_TAGS])]);
  if (value) followLanguage({ value });
  return value !== undefined;
}

/** Keeps the page in the language of its address, or else of the player's setting, or else of the browser. */
export class Languages {
  private readonly language = signal(currentLanguage());
  /** The tag of the language in use. */
  readonly tag: ReadonlySignal<string> = computed(() => this.language.value.tag);
  /** A link may be somebody else's, so its language is never stored. */
  private readonly linked = signal(linkedTag());
  /** Counts requests, so that a slow file cannot undo a later choice. */
  private requests = 0;

  constructor(
    private readonly preferences: Preferences,
    private readonly notices: Notices,
  ) {
    followLanguage(this.language);
    effect(() => {
      document.documentElement.lang = this.tag.value;
    });
    // Another tab or an imported file may change the setting too.
    const wanted = computed(() => wantedTag(this.linked.value ?? preferences.settings.value.language));
    effect(() => void this.change(wanted.value));
  }

  /** Changes to a language and stores the choice, if the language can be fetched. */
  async choose(tag: string): Promise<void> {
    if (!(await this.change(tag))) return;
    this.preferences.change({ language: tag });
    if (this.linked.peek() === undefined) return;
    this.linked.value = undefined;
    // Each open screen has an entry in the history, with an address of its own.
    addEventListener('popstate', unlink);
    unlink();
  }

  private async change(tag: string): Promise<boolean> {
    const request = ++this.requests;
    const language = tag === this.tag.peek() ? this.language.peek() : await fetchLanguage([tag]);
    if (request !== this.requests) return false;
    if (!language) {
      const heading = msg('{language} could not be fetched', { language: languageName(tag) });
      this.notices.error(TOPIC, heading, [msg('Check the connection, and choose it again in Settings.')]);
      return false;
    }
    this.notices.dismiss(TOPIC);
    this.language.value = language;
    return true;
  }
}

function wantedTag(asked: string | undefined): string {
  return matchLanguage(asked ? [asked] : navigator.languages, LANGUAGE_TAGS) ?? ENGLISH.tag;
}

function linkedTag(): string | undefined {
  return new URLSearchParams(location.search).get(PARAMETER)?.replaceAll('_', '-') || undefined;
}

/** Takes the language out of the address, so that a reload keeps the player's own choice. */
function unlink(): void {
  const address = new URL(location.href);
  address.searchParams.delete(PARAMETER);
  history.replaceState(history.state, '', address);
}
