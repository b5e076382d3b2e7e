import { signal } from '@preact/signals';
import { Refusal } from '../../formats/refusal';
import { msg, type Translatable } from '../../i18n/translatable';
import { FetchFailure } from './fetched';

/** A message that stays until the player dismisses it, or a newer one on the same topic arrives. */
export interface Notice {
  readonly topic: string;
  readonly tone: 'error' | 'note';
  readonly heading: Translatable;
  readonly details?: readonly Translatable[];
  readonly action?: { readonly label: Translatable; onPress(): void };
  /** If given, it goes by itself after this long. */
  readonly seconds?: number;
}

/** The messages on screen. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  /** The latest words for a screen reader. */
  readonly announcement = signal('');
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  /** Shows a piece of news. */
  note(
    topic: string,
    heading: Translatable,
    more: Pick<Notice, 'details' | 'action' | 'seconds'> = {},
  ): void {
    this.post({ topic, tone: 'note', heading, ...more });
    const expire = (): void => this.dismiss(topic);
    if (more.seconds) this.timers.set(topic, setTimeout(expire, more.seconds * 1000));
  }

  /** Shows what went wrong. */
  error(topic: string, heading: Translatable, details: readonly Translatable[]): void {
    this.post({ topic, tone: 'error', heading, details });
  }

  /** Tells a screen reader. */
  announce(text: string): void {
    this.announcement.value = text;
  }

  /** Does something that may be refused. A refusal is shown under `heading`, and gives undefined. */
  async attempt<Outcome>(
    topic: string,
    heading: Translatable,
    task: () => Outcome | Promise<Outcome>,
  ): Promise<Outcome | undefined> {
    this.dismiss(topic);
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const action =
        error instanceof FetchFailure
          ? { label: msg('Reload'), onPress: () => location.reload() }
          : undefined;
      this.post({ topic, tone: 'error', heading, details: error.words, action });
      return undefined;
    }
  }

  /** Takes down the message on a topic, if there is one. */
  dismiss(topic: string): void {
    clearTimeout(this.timers.get(topic));
    const shown = this.shown.peek();
    if (shown.some((notice) => notice.topic === topic))
      this.shown.value = shown.filter((notice) => notice.topic !== topic);
  }

  private post(notice: Notice): void {
    this.dismiss(notice.topic);
    this.shown.value = [...this.shown.peek(), notice];
  }
}
