import type { Key } from '../../formats/bindings';
import { PAD } from '../contracts/controls';
import { MENU_BUTTONS } from './gamepad';
import { isMenuKey, keyOf } from './keys';

/** These keep their usual work: one cancels, and the other reaches the buttons. */
const PASSED_ON = ['Escape', 'Tab'];
/** The codes of the keys that the browser or the system keeps, and of those that have no position. */
const RESERVED = /^(?:(?:Control|Alt|Meta|OS|Fn).*|.*Lock|F5|F11|F12|Escape|Tab|Unidentified|)$/;

/**
 * Takes the next key from the page. It counts as it comes up, so neither its repeats nor its release can then act,
 * a key that was down already is ignored, and Shift with Tab is no Shift.
 */
export function awaitKey(signal: AbortSignal, onKey: (key: Key) => void, onReserved: () => void): void {
  let down: KeyboardEvent | null = null;
  const begin = (event: KeyboardEvent): void => {
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    if (!repeat) down = null;
    if (PASSED_ON.includes(key) || (isOnButton() && isMenuKey(code))) return;
    event.stopImmediatePropagation();
    const isReserved = RESERVED.test(code) || ctrlKey || metaKey || altKey;
    if (isReserved) onReserved();
    else event.preventDefault();
    if (!isReserved && !repeat) down = event;
  };
  const end = ({ code }: KeyboardEvent): void => {
    if (code === down?.code) onKey(keyOf(down));
  };
  addEventListener('keydown', begin, { capture: true, signal });
  addEventListener('keyup', end, { capture: true, signal });
}

/** Takes the next button of a gamepad from the page, unless it is B, which cancels. */
export function awaitButton(signal: AbortSignal, onButton: (button: number) => void): void {
  const take = (event: CustomEvent<number>): void => {
    const button = event.detail;
    if (button === PAD.b || (isOnButton() && button in MENU_BUTTONS)) return;
    event.preventDefault();
    onButton(button);
  };
  addEventListener('gamepadbutton', take, { signal });
}

function isOnButton(): boolean {
  return document.activeElement instanceof HTMLButtonElement;
}
