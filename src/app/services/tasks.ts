import { signal } from '@preact/signals';
import type { Work } from '../../sim/work';

/** Long work that the player is waiting for. */
export interface Task {
  readonly heading: string;
  /** From 0 to 1, if it is known. */
  readonly progress?: number;
  cancel(): void;
}

/** The longest that work holds the page before letting it answer input. */
const SLICE_MILLISECONDS = 30;
/** Quicker work is over before a progress bar could be read. */
export const QUIET_MILLISECONDS = 250;

/** Does long work in slices, with progress and a way out, so that the page never freezes. */
export class Tasks {
  readonly current = signal<Task | null>(null);
  private latest: AbortController | null = null;

  /** Gives the work's outcome, or null if it was cancelled or other work took its place. */
  async run<Outcome>(heading: string, work: Work<Outcome>): Promise<Outcome | null> {
    const cancelled = this.begin();
    const start = performance.now();
    try {
      while (!cancelled.aborted) {
        const sliceEnd = performance.now() + SLICE_MILLISECONDS;
        let step = work.next();
        while (!step.done && performance.now() < sliceEnd) step = work.next();
        if (step.done) return step.value;
        if (sliceEnd - start > QUIET_MILLISECONDS) {
          this.current.value = { heading, progress: step.value, cancel: () => this.cancel() };
        }
        await new Promise((resume) => setTimeout(resume));
      }
      return null;
    } finally {
      if (!cancelled.aborted) this.current.value = null;
    }
  }

  /** Waits for a download as it does for work. Gives false if it was cancelled, or other work took its place. */
  async waitFor(heading: string, loading: Promise<unknown>): Promise<boolean> {
    const cancelled = this.begin();
    const timer = setTimeout(() => {
      if (!cancelled.aborted) this.current.value = { heading, cancel: () => this.cancel() };
    }, QUIET_MILLISECONDS);
    try {
      await loading;
      return !cancelled.aborted;
    } finally {
      clearTimeout(timer);
      if (!cancelled.aborted) this.current.value = null;
    }
  }

  /** Stops the work in hand, if there is any. */
  cancel(): void {
    this.latest?.abort();
    this.current.value = null;
  }

  private begin(): AbortSignal {
    this.cancel();
    this.latest = new AbortController();
    return this.latest.signal;
  }
}
