import { msg, type Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import type { Vector } from '../../rules/vector';
import { HEADINGS } from './focus';
import { characterOf } from './keys';

const SHIFTED_STRIDES = 8;
/** The keys in the editor's hints that have a name. Any other is shown as its character. */
const KEY_NAMES: Readonly<Record<string, Translatable>> = {
  mod: msg('key|Ctrl'),
  delete: msg('key|Delete'),
  home: msg('key|Home'),
};

/** A key press as a word such as `mod+shift+z`, where `mod` is Ctrl or Command. Shift is left out where it only made the character. */
export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  const key = characterOf(event);
  const isCommand = ctrlKey || metaKey;
  const isShifted = shiftKey && (isCommand || key.length > 1 || key === ' ');
  return `${isCommand ? 'mod+' : ''}${isShifted ? 'shift+' : ''}${key}`;
}

/** A chord as a player reads it, such as "Ctrl+D". */
export function chordName(chord: string): string {
  return chord.replace(/[a-z]+/g, (key) => (KEY_NAMES[key] ? t(KEY_NAMES[key]) : key.toUpperCase()));
}

/** How far an arrow key moves something, or null for any other chord. With Shift it goes eight strides. */
export function arrowOf(chord: string, stride: Vector): Vector | null {
  const way = Object.entries(HEADINGS).find(([name]) => chord.replace('shift+', '') === `arrow${name}`)?.[1];
  const strides = chord.startsWith('shift+') ? SHIFTED_STRIDES : 1;
  return way ? { x: way.x * stride.x * strides, y: way.y * stride.y * strides } : null;
}
