import { computed, signal } from '@preact/signals';
import { boardFaults } from '../../../../formats/shadow-bounce/board-faults';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { writeSettings } from '../../../../formats/shadow-bounce/settings';
import { msg, type Translatable } from '../../../../i18n/translatable';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { pegsThatCanSagOff } from '../../../../rules/shadow-bounce/hanging-pegs';
import { standardSetup } from '../../../../sim/playable';
import { centreOf } from '../../../../sim/shadow-bounce/analysis/analyse';
import { type Finding, findingsOf } from '../../../../sim/shadow-bounce/analysis/findings';
import type { BoardDocument } from '../../../features/editor/plugin';
import { ask } from '../../../services/ask-worker';
import type { AnalysisUpdate } from '../../../services/worker';
import { settingsOf } from './board-settings';

const SAG_WARNING = msg('This cord can sag below the field');

/** Has a worker judge the board. What it says holds only for the pegs, the settings and the mode that it was given. */
export class BoardAnalysis {
  private readonly latest = signal<
    (AnalysisUpdate & { readonly board: Board; readonly conditions: string }) | null
  >(null);
  private readonly worker = signal<Worker | null>(null);
  private readonly stopWatching: () => void;

  /** The mode and the board's settings, as text to compare. */
  private readonly conditions = computed(
    () => this.document.mode.value + writeSettings(settingsOf(this.document.history.present.value)),
  );

  /** The results so far, unless the board has changed since. */
  readonly report = computed(() => {
    const { latest, document } = this;
    const isCurrent =
      latest.value?.board.pegs === document.history.shown.value.pegs &&
      latest.value.conditions === this.conditions.value;
    return isCurrent ? (latest.value?.report ?? null) : null;
  });
  /** What the file's reader would refuse or warn of, such as a lone portal, is pointed out with no analysis. */
  readonly findings = computed((): Finding[] => {
    const { pegs } = this.document.history.shown.value;
    if (this.report.value) return findingsOf(pegs, this.report.value);
    const sagging = pegsThatCanSagOff(pegs).map((id) => ({ id, brief: SAG_WARNING }));
    return [...boardFaults(pegs), ...sagging].map(({ id, brief }) => ({
      words: brief,
      at: centreOf(pegs, [id]),
      pegs: [id],
    }));
  });
  /** Whether the report is the final one, and not what was found before a cancel. */
  readonly isThorough = computed(() => this.latest.value?.progress === 1);
  /** How far the work has come, or null if none is going on. */
  readonly progress = computed(
    () => this.worker.value && (this.report.value ? (this.latest.value?.progress ?? 0) : 0),
  );

  constructor(private readonly document: BoardDocument<Board>) {
    const pegs = computed(() => document.history.present.value.pegs);
    this.stopWatching = computed(() => [pegs.value, this.conditions.value]).subscribe(() => this.cancel());
  }

  /** Starts judging the board as it is now. */
  start(): void {
    const board = this.document.history.present.value;
    const mode = this.document.mode.value;
    const conditions = this.conditions.value;
    if (!board.pegs.some(({ colour }) => colour === 'blue')) {
      this.complain(msg('A board needs at least one blue peg.'));
      return;
    }
    const [fault] = boardFaults(board.pegs);
    if (fault) {
      this.complain(fault.brief);
      return;
    }
    this.cancel();
    this.latest.value = null;
    const hear = (verdict: AnalysisUpdate): void => {
      this.latest.value = { ...verdict, board, conditions };
      if (verdict.progress === 1) this.cancel();
    };
    this.worker.value = ask(standardSetup({ format: pegFormat }, 0, [board], mode), hear, (advice) =>
      this.complain(advice),
    );
  }

  /** Stops the work, and keeps what it has found. */
  cancel(): void {
    this.worker.peek()?.terminate();
    this.worker.value = null;
  }

  /** Stops for good. */
  close(): void {
    this.stopWatching();
    this.cancel();
  }

  private complain(reason: Translatable): void {
    this.cancel();
    this.document.notices.error('editor', msg('The board was not analysed'), [reason]);
  }
}
