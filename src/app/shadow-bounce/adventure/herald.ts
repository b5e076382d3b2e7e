import type { Event } from '../../../rules/shadow-bounce/messages';
import { calloutOf } from './words';

const SECONDS = 1.7;
const MOST_LINES = 3;

/** Calls out style shots, powers and free shots, each for a moment. */
export class Herald {
  private lines: { readonly words: string; readonly until: number }[] = [];
  private now = 0;

  /** What is being called out, a line each. */
  get words(): string {
    return this.lines.map(({ words }) => words).join('\n');
  }

  /** Takes the events of one tick. */
  react(events: readonly Event[]): void {
    for (const words of events.map(calloutOf)) {
      if (words) this.lines = [...this.lines, { words, until: this.now + SECONDS }].slice(-MOST_LINES);
    }
  }

  /** Moves time on. */
  advance(seconds: number): void {
    this.now += seconds;
    if (this.lines.length > 0) this.lines = this.lines.filter(({ until }) => until > this.now);
  }
}
