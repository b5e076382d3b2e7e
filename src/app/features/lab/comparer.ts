import { signal } from '@preact/signals';
import { msg, type Translatable } from '../../../i18n/translatable';
import { clamp } from '../../../rules/vector';
import type { RunFigures } from '../../../sim/compare/bot-run';
import type { ComparedTuning, Comparison, Lane } from '../../../sim/compare/compare';
import { compareTunings } from '../../../sim/compare/compare';
import { ask } from '../../services/ask-worker';
import type { Notices } from '../../services/notices';

/** More would gain little, and each holds its own copy of the engine. */
const MOST_WORKERS = 8;

/** What the lab asks to have compared. */
interface ComparisonRequest {
  readonly comparison: Comparison;
  /** What a player reads for each candidate, unless it is a sweep. */
  readonly labels: readonly Translatable[];
  /** The field, if it is a sweep. */
  readonly field?: string;
}

/** A finished comparison. */
export interface Compared extends ComparisonRequest {
  readonly results: readonly ComparedTuning[];
}

/** Compares tunings in workers, leaving a core for the page. */
export class Comparer {
  /** How far the work has come, or null if none is going on. */
  readonly progress = signal<number | null>(null);
  readonly latest = signal<Compared | null>(null);
  private workers: Worker[] = [];

  constructor(private readonly notices: Notices) {}

  /** Starts a comparison, in place of any that is going on. One that is cancelled never finishes. */
  async start(request: ComparisonRequest): Promise<void> {
    this.cancel();
    this.notices.dismiss('compare');
    this.progress.value = 0;
    const count = clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);
    const lanes = Array.from({ length: count }, () => this.openLane());
    const results = await compareTunings(request.comparison, lanes, (share) => {
      this.progress.value = share;
    });
    this.cancel();
    this.latest.value = { ...request, results };
  }

  /** Stops the work, and keeps the results of the comparison before it. */
  cancel(): void {
    for (const worker of this.workers) worker.terminate();
    this.workers = [];
    this.progress.value = null;
  }

  /** Its worker starts with its first job. */
  private openLane(): Lane {
    let worker: Worker | undefined;
    let answer: (figures: RunFigures) => void;
    const fail = (advice: Translatable): void => {
      this.cancel();
      this.notices.error('compare', msg('Nothing was compared'), [advice]);
    };
    return (job) =>
      new Promise((resolve) => {
        answer = resolve;
        if (worker) return worker.postMessage(job);
        worker = ask(job, (figures: RunFigures) => answer(figures), fail);
        this.workers.push(worker);
      });
  }
}
