import { batch, type Signal, signal } from '@preact/signals';
import type { Recording } from '../../sim/recording';
import type { HudAction, Intermission, Inventory, Readout, View } from '../contracts/hud';
import type { Match } from '../contracts/match';
import { countsForRecords } from '../services/storage/progress';

/** What the HUD and the screens say about the match on the field. */
export class HudModel {
  readonly readouts = signal<readonly Readout[]>([]);
  readonly actions = signal<readonly HudAction[]>([]);
  readonly caption = signal('');
  readonly callout = signal('');
  readonly intermission = signal<Intermission | null>(null);
  readonly overlay = signal<View | undefined>(undefined);
  readonly inventory = signal<Inventory | undefined>(undefined);
  readonly isRanked = signal(true);
  readonly hasBegun = signal(false);

  /** Reads the match. `recording` is its run if that is the player's own; only then does it have screens and buttons. */
  take(match: Match, recording: Recording | null): void {
    const { readouts, actions, intermission, overlay, inventory, caption = '', callout = '' } = match.hud();
    batch(() => {
      setIfChanged(this.readouts, readouts);
      setIfChanged(this.actions, recording ? actions : []);
      setIfChanged(this.intermission, recording && intermission);
      setIfChanged(this.overlay, overlay);
      setIfChanged(this.inventory, inventory);
      this.caption.value = caption;
      this.callout.value = callout;
      this.isRanked.value = recording ? countsForRecords(recording) : match.run.state.ranked;
      this.hasBegun.value = recording?.hasBegun ?? true;
    });
  }
}

/** Compares by content, so that the screens are rebuilt only when what they say changes. */
function setIfChanged<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}
