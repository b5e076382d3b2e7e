import { batch, signal } from '@preact/signals';
import type { Preset } from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import type { RunState } from '../../../rules/run-state';
import type { Match } from '../../contracts/match';
import { PresetStore } from '../../services/storage/presets';
import type { Comparer } from './comparer';
import type { LabParts } from './lab-parts';
import { DebugOverlay } from './overlay';
import { PinnedShot } from './pinned-shot';
import { Scrubber } from './scrubber';
import type { Subject } from './subject';
import { subjectOf } from './subject';
import { Tuner } from './tuner';

/** The lab from its opening to its closing: its tools, and the match that they work on. */
export class LabSession {
  /** Null until the first match has been opened. While a turn is scrubbed, it is the match underneath. */
  readonly subject = signal<Subject | null>(null);
  readonly scrubber: Scrubber;
  readonly tuner: Tuner;
  readonly pinned: PinnedShot;
  readonly overlay: DebugOverlay;
  /** The player's own presets of every game. */
  readonly presets = signal<readonly Preset[]>([]);
  private readonly store: PresetStore;
  private readonly stops: (() => void)[];
  private opening: Promise<void> = Promise.resolve();

  constructor(
    readonly parts: LabParts,
    readonly comparer: Comparer,
  ) {
    const { screens, notices, saves, loop, canvas } = parts;
    this.scrubber = new Scrubber(parts);
    this.tuner = new Tuner(parts, () => this.scrubber.close());
    this.pinned = new PinnedShot(parts, this.tuner);
    this.overlay = new DebugOverlay(canvas);
    this.store = new PresetStore(saves);
    this.stops = [
      screens.match.subscribe((match) => {
        if (screens.playback.peek() !== this.scrubber) this.opening = this.adopt(match);
      }),
      loop.cost.subscribe(() => this.draw()),
      // An import, a link's offer and another tab all change the presets.
      notices.shown.subscribe(() => this.changePresets()),
      parts.saver.savedModes.subscribe(() => this.changePresets()),
    ];
  }

  /** Does something to the player's own run. From the title it starts one first, and a scrubbed turn is left. */
  async inRun(task: (subject: Subject) => unknown): Promise<void> {
    const { screens, runs, notices } = this.parts;
    this.scrubber.close();
    if (screens.isEditing.peek()) return notices.note('lab', msg('Test the board first'), { seconds: 3 });
    if (screens.isOnTitle.peek()) {
      runs.play();
      runs.offerSaved();
    }
    await this.opening;
    const subject = this.subject.peek();
    if (subject) await task(subject);
  }

  /** Fires the pinned shot again. */
  fireAgain(): void {
    this.scrubber.close();
    if (!this.parts.screens.isEditing.peek()) this.pinned.fire();
  }

  /** Makes a change to the stored presets, if one is given, and reads them again. */
  changePresets(change?: (store: PresetStore) => void): void {
    change?.(this.store);
    this.presets.value = this.store.all();
  }

  /** Stops all work, and puts back what nothing could undo with the controls out of sight. */
  close(): void {
    for (const stop of this.stops) stop();
    this.scrubber.close();
    this.comparer.cancel();
    this.overlay.hide();
    Object.assign(this.parts.loop, { isFrozen: false, timeScale: 1 });
  }

  private async adopt(match: Match): Promise<void> {
    const { screens, isLabOpen } = this.parts;
    const subject = await subjectOf(screens.game, match);
    if (screens.match.peek() !== match || !isLabOpen.peek()) return;
    batch(() => {
      this.pinned.follow(subject);
      this.tuner.adopt(subject);
      this.subject.value = subject;
    });
  }

  private draw(): void {
    const { screens } = this.parts;
    const subject = this.subject.peek();
    if (!subject) return;
    this.tuner.refresh();
    const { pin, trace, ghost } = this.pinned;
    const record = this.scrubber.record.peek();
    const isPinInView =
      !record && (pin.peek()?.run.state as RunState | undefined)?.board === subject.state.board;
    const drawing = {
      subject: record ? null : subject,
      trace: isPinInView ? trace.peek() : null,
      ghost: isPinInView ? ghost.peek() : null,
      record,
    };
    if (screens.isEditing.peek()) this.overlay.hide();
    else this.overlay.draw(drawing, screens.match.peek().framing);
  }
}
