import type { Key } from '../../formats/bindings';
import type { Direction } from './focus';

/** By code, the keys that move about a screen. */
export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};
/** The codes of the keys that press a button. */
export const MAIN_KEYS: readonly string[] = ['Space', 'Enter', 'NumpadEnter'];

const NOT_LATIN = /[^\p{Script=Latin}\p{Script=Common}]/u;
const LETTER_OR_DIGIT_CODE = /^(?:Key|Digit)(.)$/;
/** What an American keyboard has in these places. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/**
 * A key's character or name, in lower case, so that the key marked P is P wherever the layout puts it. A key of another
 * script, such as Cyrillic, counts as the Latin one in its position.
 */
export function characterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const byPosition = LETTER_OR_DIGIT_CODE.exec(code)?.[1] ?? PUNCTUATION[code];
  return (byPosition && NOT_LATIN.test(key) ? byPosition : key).toLowerCase();
}

/** The key of a press. Either Enter is Enter, and whichever key types a backquote is that key, as a Mac may move it. */
export function keyOf(event: Pick<KeyboardEvent, 'key' | 'code'>): Key {
  const typed = characterOf(event);
  const character = typed.length === 1 && typed !== ' ' ? typed : undefined;
  return { code: character === '`' ? 'Backquote' : event.code.replace('NumpadEnter', 'Enter'), character };
}

/** Whether a key works the screens, where no binding can take it. Shift does so with Tab. */
export function isMenuKey(code = ''): boolean {
  return MAIN_KEYS.includes(code) || /^(Arrow|Shift)/.test(code);
}

/** Whether keys pressed on this are typing. */
export function isTextBox(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLInputElement && !target.readOnly && !['range', 'checkbox'].includes(target.type)
  );
}
