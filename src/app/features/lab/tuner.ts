import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import { msg } from '../../../i18n/translatable';
import type { Message } from '../../../rules/contract';
import { changesFrom, changesTuning } from '../../../rules/tunables';
import { tuneCommand } from '../../../sim/trace';
import type { Uses } from '../../session/parts';
import type { Subject } from './subject';

const NOTICE_SECONDS = 3;

/** Changes the tuning of each match in turn, with undo, and carries the changes from one run to the next. */
export class Tuner {
  /** The tuning in force. */
  readonly tuning = signal<object>({});
  readonly past = signal<readonly object[]>([]);
  readonly future = signal<readonly object[]>([]);
  /** The tuning before the latest change, undo or redo. */
  readonly before = signal<object | null>(null);
  private subject: Subject | null = null;
  /** What has been changed since the run began, for the next run to have too. */
  private carried: object = {};
  private isStepOpen = false;

  /** `beforeChange` is called before anything is sent to the match. */
  constructor(
    private readonly parts: Uses<'screens' | 'runs' | 'saver' | 'notices'>,
    private readonly beforeChange: () => void,
  ) {}

  /** Takes up the match that has come onto the field. */
  adopt(subject: Subject): void {
    const { game, inspection, recording } = subject;
    const last = this.subject;
    this.subject = subject;
    this.refresh();
    if (this.parts.screens.playback.peek()) return;
    if (last?.game !== game || last.inspection.mode !== inspection.mode) this.forgetSteps();
    const { acceptedSetup } = this.parts.runs;
    const setup = recording?.setup;
    const isJustAccepted = setup !== undefined && setup === acceptedSetup && setup !== last?.recording?.setup;
    // One game's tuning means nothing to another, and a run that came with a tuning keeps it.
    if (last?.game !== game || isJustAccepted || givenTuning(last) !== givenTuning(subject))
      this.carried = {};
    // A run that answers a challenge, or that has been changed or begun, already has its tuning.
    if (this.parts.saver.rival.peek()) return;
    const changed = changesFrom(setup?.tuning ?? this.tuning.peek(), this.tuning.peek());
    if (Object.keys(changed).length > 0) this.carried = changed;
    else if (!recording?.hasBegun) this.apply(this.carried);
  }

  /** Reads the tuning in force, which a replay or a rewind may have changed. */
  refresh(): void {
    if (this.subject) this.tuning.value = this.subject.state.tuning;
  }

  /** Changes some fields as one step. With `isDragging`, the next change is part of the same step. */
  change(changes: object, isDragging = false): void {
    const before = this.tuning.peek();
    if (this.apply(changes) && !this.isStepOpen) {
      this.past.value = [...this.past.peek(), before];
      this.future.value = [];
      this.before.value = before;
      this.isStepOpen = true;
    }
    this.isStepOpen &&= isDragging;
  }

  /** Goes back a step, if there is one. */
  undo(): void {
    this.step(this.past, this.future);
  }

  /** Takes again the step last undone, if there is one. */
  redo(): void {
    this.step(this.future, this.past);
  }

  /** Sends a command to the match, unless it is a replay. Gives whether it did. */
  send(command: Message): boolean {
    const { screens, notices } = this.parts;
    this.beforeChange();
    if (screens.playback.peek()) {
      notices.note('lab', msg('A replay cannot be changed'), { seconds: NOTICE_SECONDS });
      return false;
    }
    screens.match.peek().send(command);
    screens.refresh();
    this.refresh();
    return true;
  }

  private step(from: Signal<readonly object[]>, to: Signal<readonly object[]>): void {
    const before = this.tuning.peek();
    const target = from.peek().at(-1);
    if (!target || (changesTuning(before, target) && !this.apply(target))) return;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), before];
    this.before.value = before;
    this.isStepOpen = false;
  }

  /** A "change" to the values already in force is not sent, so it cannot make a run unranked. */
  private apply(wanted: object): boolean {
    const { subject } = this;
    const changes = changesFrom(this.tuning.peek(), wanted);
    if (!subject || Object.keys(changes).length === 0 || !this.send(tuneCommand(changes))) return false;
    // Only what differs from the run's own tuning is a choice. The rest would undo another mode's.
    this.carried = changesFrom(subject.recording?.setup.tuning ?? subject.standard, this.tuning.peek());
    return true;
  }

  private forgetSteps(): void {
    this.past.value = [];
    this.future.value = [];
    this.before.value = null;
  }
}

/** The changes that a run began with, as text to compare. */
function givenTuning({ recording, standard }: Subject): string {
  return JSON.stringify(changesFrom(standard, recording?.setup.tuning ?? standard));
}
