import type { Preset } from '../../../formats/saves';
import { LONGEST_PRESET_NAME, readPresets } from '../../../formats/saves';
import { msg } from '../../../i18n/translatable';
import type { SaveStore, Slot } from './save-store';

const SLOT: Slot<Preset[]> = { name: 'presets', title: msg('Your presets'), read: readPresets };

/** The tunings that the player has named. Each change is made to what is stored now, so two tabs lose nothing. */
export class PresetStore {
  constructor(private readonly saves: SaveStore) {}

  /** Every preset of every game, oldest first. */
  all(): Preset[] {
    return this.saves.load(SLOT) ?? [];
  }

  /** Stores a preset in place of any of its game and name, and gives the one that it replaced. */
  put(preset: Preset): Preset | undefined {
    const replaced = this.all().find((other) => keyOf(other) === keyOf(preset));
    this.saves.update(SLOT, (stored) => [...without(stored, preset), preset]);
    return replaced;
  }

  /** Deletes a preset. */
  remove(preset: Preset): void {
    this.saves.update(SLOT, (stored) => without(stored, preset));
  }

  /** Stores presets from elsewhere. One whose name is taken by another tuning gets a number, so both are kept. */
  adopt(presets: readonly Preset[]): void {
    if (presets.length === 0) return;
    this.saves.update(SLOT, (stored) => {
      const all = new Map((stored ?? []).map((preset) => [keyOf(preset), preset]));
      for (const preset of presets) {
        const named = withFreeName(preset, all);
        all.set(keyOf(named), all.get(keyOf(named)) ?? named);
      }
      return [...all.values()];
    });
  }
}

function withFreeName(preset: Preset, taken: ReadonlyMap<string, Preset>): Preset {
  const isFree = (named: Preset): boolean =>
    JSON.stringify((taken.get(keyOf(named)) ?? named).tuning) === JSON.stringify(named.tuning);
  let named = preset;
  for (let copy = 2; !isFree(named); copy++) {
    const ending = ` ${copy}`;
    named = { ...preset, name: preset.name.slice(0, LONGEST_PRESET_NAME - ending.length) + ending };
  }
  return named;
}

function without(presets: readonly Preset[] | null, gone: Preset): Preset[] {
  return (presets ?? []).filter((preset) => keyOf(preset) !== keyOf(gone));
}

function keyOf({ game, name }: Preset): string {
  return `${game}/${name.toLowerCase()}`;
}
