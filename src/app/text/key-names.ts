import type { Key } from '../../formats/bindings';
import { msg, type Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { PAD } from '../contracts/controls';

/** In the order of a pad's direction buttons. */
const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const KEY_NAMES = new Map<string, string | Translatable>(
  Object.entries({
    ...ARROWS,
    Space: msg('key|Space'),
    Enter: msg('key|Enter'),
    ShiftLeft: msg('key|Left Shift'),
    ShiftRight: msg('key|Right Shift'),
    Backspace: msg('key|Backspace'),
    Delete: msg('key|Delete'),
    Insert: msg('key|Insert'),
    Home: msg('key|Home'),
    End: msg('key|End'),
    PageUp: msg('key|Page Up'),
    PageDown: msg('key|Page Down'),
  }),
);
/** As they are printed on a pad, in any language. */
const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];

/** A key as a player would call it. */
export function keyName({ code = '', character }: Key): string {
  const name = KEY_NAMES.get(code) ?? capital(character) ?? code;
  if (typeof name !== 'string') return t(name);
  return code.startsWith('Numpad')
    ? t('numeric-keypad|Num {key}', { key: name.replace('Numpad', '') })
    : name;
}

/** A key as `aria-keyshortcuts` names it. */
export function ariaKeyName({ code = '', character }: Key): string {
  return character === '+' ? 'Plus' : (capital(character) ?? code.replace(/^Shift.*/, 'Shift'));
}

/** A gamepad's button as a player would call it. */
export function buttonName(button: number): string {
  const arrow = Object.values(ARROWS)[button - PAD.up];
  return (
    BUTTON_NAMES[button] ??
    (arrow ? t('D-pad {arrow}', { arrow }) : t('Button {number}', { number: button + 1 }))
  );
}

/** A letter whose capital is two letters, as ß's is, stays as it is. */
function capital(character: string | undefined): string | undefined {
  return character?.toUpperCase().length === 1 ? character.toUpperCase() : character;
}
