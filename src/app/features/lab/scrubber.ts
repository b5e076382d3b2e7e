import { computed, signal } from '@preact/signals';
import { t } from '../../../i18n/translate';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { clamp } from '../../../rules/vector';
import { replayTo, TurnRecord } from '../../../sim/turn-record';
import type { Host } from '../../contracts/match';
import { ENTRANCE_SECONDS, NO_HOST } from '../../contracts/match';
import type { Uses } from '../../session/parts';
import type { Playback } from '../../session/screen-stack';
import type { Subject } from './subject';

/** In a game with no turns, this much of the latest play can be looked at. */
const RECENT_TICKS = 10 * TICKS_PER_SECOND;
/** A match that is only looked at: silent, and with its board in place at once. */
const STILL_HOST: Host = { ...NO_HOST, prefersStillness: true };

/** Holds the last turn on the field, at any of its ticks. The run waits underneath. */
export class Scrubber implements Playback {
  readonly isPlaying = signal(false);
  readonly pace = 0;
  readonly frame = signal(0);
  /** The id of the mover whose figures are shown. */
  readonly mover = signal(0);
  private readonly opened = signal<TurnRecord | null>(null);
  /** The turn, for as long as it is on the field. */
  readonly record = computed(() => (this.parts.screens.playback.value === this ? this.opened.value : null));

  constructor(private readonly parts: Uses<'screens' | 'tasks'>) {}

  /** Puts the last turn on the field, at its first tick. */
  async open({ recording, inspection, state }: Subject): Promise<void> {
    if (!recording) return;
    const { hasTurns, isOver } = inspection;
    const replay = recording.replay();
    const from = hasTurns ? undefined : Math.max(0, state.tick - RECENT_TICKS);
    const moment = await this.parts.tasks.run(t('Finding the last turn'), replayTo(recording, from));
    if (!moment || this.parts.screens.recording !== recording) return;
    const record = new TurnRecord(moment.run, replay, (now) => hasTurns && isOver(now, 0));
    if (record.frames.length === 0) return;
    this.opened.value = record;
    this.mover.value = record.frames.flatMap(({ movers }) => movers)[0]?.id ?? 0;
    this.show(record, 0);
  }

  /** Goes to a tick of the turn, counted from its first. */
  seek(frame: number): void {
    const record = this.record.peek();
    if (record) this.show(record, clamp(frame, 0, record.frames.length - 1));
  }

  /** Gives the field back to the run. */
  close(): void {
    if (this.record.peek()) this.parts.screens.endPlayback();
  }

  /** Time stands still, so a tick that is forced, as by Single step, goes one on. */
  tick(): void {
    this.seek(this.frame.peek() + 1);
  }

  /** The pause key goes back to play. */
  toggle(): void {
    this.close();
  }

  private show(record: TurnRecord, frame: number): void {
    const { screens } = this.parts;
    const match = screens.game.present(record.runAt(frame), STILL_HOST);
    match.animate(ENTRANCE_SECONDS);
    this.frame.value = frame;
    screens.startPlayback(this, match);
  }
}
