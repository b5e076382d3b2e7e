import { signal } from '@preact/signals';
import type { Binding, Key } from '../../formats/bindings';
import { CONTROL_IDS, CONTROLS, type Control, type Device, type Prompts } from '../contracts/controls';
import { ariaKeyName, buttonName, keyName } from '../text/key-names';
import type { Preferences } from './storage/preferences';

/** What a button on the page says of the key that also presses it. */
export interface Shortcut {
  readonly name: string;
  /** The value of `aria-keyshortcuts`. */
  readonly ariaKeys: string;
}

/** The keys and buttons that work each control just now, and their names. Whatever reads them follows their changes. */
export class Bindings implements Prompts {
  readonly lastDevice = signal<Device>('mouse');
  /** By code, what each key of this keyboard types, as far as that is known. */
  private readonly layout = signal<ReadonlyMap<string, string>>(new Map());

  constructor(private readonly preferences: Pick<Preferences, 'settings' | 'change'>) {}

  get device(): Device {
    return this.lastDevice.value;
  }

  /** A control's binding. Each key has the character that it types on this keyboard. */
  of(control: Control): Binding {
    const row = CONTROLS[control];
    const changed = this.preferences.settings.value.bindings[control];
    const chosen = <Item>(own: readonly Item[] | undefined, standard: readonly Item[]): readonly Item[] =>
      own && (own.length > 0 || !row.isNeeded) ? own : standard;
    return {
      keys: chosen(changed?.keys, row.keys).map(({ code, character }) => ({
        code,
        character: this.layout.value.get(code ?? '') ?? character,
      })),
      buttons: chosen(changed?.buttons, row.buttons),
    };
  }

  /** The controls that a key works, in the order in which they may have it. */
  forKey(key: Key): Control[] {
    return CONTROL_IDS.filter((control) => this.of(control).keys.some((own) => isSameKey(own, key)));
  }

  /** The same for a gamepad's button. */
  forButton(button: number): Control[] {
    return CONTROL_IDS.filter((control) => this.of(control).buttons.includes(button));
  }

  /** The names of a control's buttons on a pad, and of its keys on any other device. */
  namesOf(control: Control, device = this.device): string[] {
    const { keys, buttons } = this.of(control);
    return device === 'pad' ? buttons.map(buttonName) : keys.map(keyName);
  }

  nameOf(control: Control): string {
    return this.namesOf(control)[0] ?? '';
  }

  /** For a button that does what a control does. */
  shortcutOf(control: Control): Shortcut {
    return { name: this.nameOf(control), ariaKeys: this.of(control).keys.map(ariaKeyName).join(' ') };
  }

  /** Gives a control other keys or other buttons, and stores them. */
  change(control: Control, changes: Partial<Binding>): void {
    const { bindings } = this.preferences.settings.peek();
    this.preferences.change({ bindings: { ...bindings, [control]: { ...bindings[control], ...changes } } });
  }

  /** Notes what a key types on this keyboard. */
  learn({ code, character }: Key): void {
    const layout = this.layout.peek();
    if (code && character && layout.get(code) !== character)
      this.layout.value = new Map(layout).set(code, character);
  }
}

/** Two keys are compared by position if both have one, and otherwise by character. */
export function isSameKey(first: Key, second: Key): boolean {
  return first.code && second.code ? first.code === second.code : first.character === second.character;
}
