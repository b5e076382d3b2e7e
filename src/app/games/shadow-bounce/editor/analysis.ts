import { computed, signal } from '@preact/signals';
import { boardFaults } from '../../../../formats/shadow-bounce/board-faults';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { standardSetup } from '../../../../sim/playable';
import { centreOf } from '../../../../sim/shadow-bounce/analysis/analyse';
import { type Finding, findingsOf } from '../../../../sim/shadow-bounce/analysis/findings';
import { pegGame } from '../../../../sim/shadow-bounce/playable';
import type { BoardDocument } from '../../../features/editor/plugin';
import { ask } from '../../../services/ask-worker';
import type { AnalysisUpdate } from '../../../services/worker';

/** Has a worker judge the board. What it says holds only for the pegs and the mode that it was given. */
export class BoardAnalysis {
  private readonly latest = signal<
    (AnalysisUpdate & { readonly board: Board; readonly mode: string }) | null
  >(null);
  private readonly worker = signal<Worker | null>(null);
  private readonly stopWatching: () => void;

  /** The results so far, unless the board has changed since. */
  readonly report = computed(() => {
    const { latest, document } = this;
    const isCurrent =
      latest.value?.board.pegs === document.history.shown.value.pegs &&
      latest.value.mode === document.mode.value;
    return isCurrent ? (latest.value?.report ?? null) : null;
  });
  /** A lone portal stops the board from loading, so it is pointed out with no analysis. */
  readonly findings = computed((): Finding[] => {
    const { pegs } = this.document.history.shown.value;
    if (this.report.value) return findingsOf(pegs, this.report.value);
    return boardFaults(pegs).map(({ id, brief }) => ({
      words: `This ${brief}`,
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
    this.stopWatching = computed(() => [pegs.value, document.mode.value]).subscribe(() => this.cancel());
  }

  /** Starts judging the board as it is now. */
  start(): void {
    const board = this.document.history.present.value;
    const mode = this.document.mode.value;
    if (!board.pegs.some(({ colour }) => colour === 'blue')) {
      this.complain('A board needs at least one blue peg.');
      return;
    }
    const [lone] = boardFaults(board.pegs);
    if (lone) {
      this.complain(`A ${lone.brief}.`);
      return;
    }
    this.cancel();
    this.latest.value = null;
    const hear = (verdict: AnalysisUpdate): void => {
      this.latest.value = { ...verdict, board, mode };
      if (verdict.progress === 1) this.cancel();
    };
    this.worker.value = ask(standardSetup(pegGame, 0, [board], mode), hear, (advice) =>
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

  private complain(reason: string): void {
    this.cancel();
    this.document.notices.error('editor', 'The board was not analysed', [reason]);
  }
}
