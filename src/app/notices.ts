import { signal } from '@preact/signals';

/** A message that stays until the player dismisses it, or a newer one on the same topic arrives. */
export interface Notice {
  readonly topic: string;
  readonly tone: 'error' | 'note';
  readonly heading: string;
  readonly details: readonly string[];
}

/** The messages on screen. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  /** Shows a message. */
  post(notice: Notice): void {
    this.dismiss(notice.topic);
    this.shown.value = [...this.shown.value, notice];
  }

  /** Takes down the message on a topic, if there is one. */
  dismiss(topic: string): void {
    this.shown.value = this.shown.value.filter((notice) => notice.topic !== topic);
  }
}
