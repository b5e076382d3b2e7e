import type { Shell } from '../shell';
import { type Direction, focusField, moveFocus } from './focus';
import { goBack, runShortcut } from './shortcuts';
import { Tapping } from './tapping';

/** By position, so that they lie under the same fingers on any layout. */
const STEERING: Readonly<Record<string, number>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const MAIN_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** Turns keys into actions. It leaves alone the browser's shortcuts, and what is typed into a control. */
export function listenToKeyboard(shell: Shell): void {
  const held = new Set<string>();
  const tapping = new Tapping();
  const steer = (): void => {
    const latest = [...held].findLast((code) => code in STEERING);
    shell.stage.act({ type: 'steer', amount: STEERING[latest ?? ''] ?? 0 });
  };
  const letGo = (): void => {
    held.clear();
    shell.stage.letGo();
  };

  /** Gives whether the key was used. */
  const play = ({ code, repeat, target }: KeyboardEvent): boolean => {
    const steps = STEERING[code];
    if (!steps && !(MAIN_KEYS.includes(code) && !(target instanceof HTMLButtonElement))) return false;
    if (repeat && !steps) return true;
    held.add(code);
    if (steps) {
      focusField();
      if (!repeat) shell.stage.act({ type: 'nudge', steps });
      // A repeat steers too, for a key that went down while a screen was over the field.
      steer();
    } else {
      shell.stage.act({ type: 'press', isFinal: true });
    }
    return true;
  };

  addEventListener('keydown', (event) => {
    // A Mac sends no keyup for a key released while Command is down.
    if (event.metaKey) letGo();
    if (event.ctrlKey || event.metaKey || event.altKey || isTextBox(event.target)) return;
    // The editor has keys of its own.
    const isForEditor = shell.stage.isEditing.value && shell.stage.menus.value.length === 0;
    if (event.defaultPrevented || (isForEditor && event.code !== 'Backquote')) return;
    const isInPlay = shell.stage.isInPlay.value;
    if (!MAIN_KEYS.includes(event.code)) tapping.interrupt();
    const isLeftOver = MAIN_KEYS.includes(event.code) && !tapping.accepts(isInPlay);
    const wasUsed = isLeftOver || (isInPlay && play(event));
    if (wasUsed || command(event, shell) || (!isInPlay && (goOn(event, shell) || browse(event))))
      event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => {
    if (!held.delete(code)) return;
    if (code in STEERING) steer();
    else shell.stage.act({ type: 'release', isCancelled: true });
  });
  addEventListener('blur', letGo);
  document.addEventListener('visibilitychange', letGo);
}

/** Any key that types or steers goes on from a screen that allows it. */
function goOn({ key, code, repeat, target }: KeyboardEvent, { stage }: Shell): boolean {
  const isOrdinary = key.length === 1 || code in ARROWS || MAIN_KEYS.includes(code);
  const isForNotice = target instanceof Element && target.closest('.notices') !== null;
  if (repeat || !isOrdinary || isForNotice || !stage.shownInterlude?.yieldsToAnything) return false;
  stage.proceed();
  return true;
}

/** Arrows move about a screen. A main key still held from play must not press the screen's button. */
function browse({ code, repeat, target }: KeyboardEvent): boolean {
  const direction = ARROWS[code];
  if (!direction) return repeat && MAIN_KEYS.includes(code);
  if (target instanceof HTMLInputElement && (direction === 'left' || direction === 'right')) return false;
  moveFocus(direction);
  return true;
}

function command({ key, code, repeat }: KeyboardEvent, shell: Shell): boolean {
  if (repeat) return false;
  if (key === 'Escape') {
    goBack(shell);
    return false;
  }
  // By character, so that the key marked P pauses wherever the layout puts it.
  return runShortcut(code === 'Backquote' ? '`' : key.toLowerCase(), shell);
}

/** Whether keys pressed on this are typing. */
export function isTextBox(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLInputElement &&
    target.type !== 'range' &&
    target.type !== 'checkbox' &&
    !target.readOnly
  );
}
