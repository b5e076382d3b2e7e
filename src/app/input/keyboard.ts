import { CONTROLS, type Control } from '../contracts/controls';
import { focusField, moveFocus, pressFocused } from './focus';
import { ARROWS, isMenuKey, isTextBox, keyOf, MAIN_KEYS } from './keys';
import { goBack, type InputParts, runFixedKey, runShortcut } from './shortcuts';
import { STEERING, STEPPING } from './steering';

/** The editor has keys of its own, and has no use for these. */
const FREE_IN_EDITOR = /^(Backquote|F\d+)$/;

/** Turns keys into actions. It leaves alone the browser's shortcuts, and what is typed into a control. */
export function listenToKeyboard(parts: InputParts): void {
  const { screens, driver, bindings } = parts;
  /** By code, the control that each key went down for, which a change of bindings leaves as it is. */
  const held = new Map<string, Control>();
  const steer = (): void => {
    const amount = [...held.values()].map((control) => STEERING[control]).findLast(Boolean) ?? 0;
    driver.act({ type: 'steer', amount });
  };
  const letGo = (): void => {
    held.clear();
    screens.letGo();
  };

  /** Gives whether the key was used. */
  const play = ({ code, repeat }: KeyboardEvent, control: Control | undefined): boolean => {
    if (!control || CONTROLS[control].reach !== 'play') return false;
    const steps = STEPPING[control];
    if (steps) focusField();
    if (!repeat) driver.act(steps ? { type: 'nudge', steps } : { type: 'press', isFinal: true });
    if (control === 'fire' && !repeat) held.set(code, control);
    if (control in STEERING) {
      held.set(code, control);
      // A repeat steers too, for a key that went down while a screen was over the field.
      steer();
    }
    return true;
  };
  const inPlay = (event: KeyboardEvent, controls: readonly Control[]): boolean => {
    if (MAIN_KEYS.includes(event.code) && event.target instanceof HTMLButtonElement) return false;
    // An arrow or Space with nothing to do would scroll a page that has the game in a frame.
    const scrolls = event.code in ARROWS || event.code === 'Space';
    return play(event, controls[0]) || command(event, controls, parts) || scrolls;
  };

  addEventListener('keydown', (event) => {
    // A Mac sends no keyup for a key released while Command is down.
    if (event.metaKey) letGo();
    if (event.ctrlKey || event.metaKey || event.altKey || isTextBox(event.target)) return;
    if (event.defaultPrevented) return;
    // Not even a stored binding may take the way out.
    const controls = event.key === 'Escape' ? [] : bindings.forKey(keyOf(event));
    const isForEditor = screens.isEditing.value && !screens.menu.value;
    if (isForEditor && !(controls.includes('lab') && FREE_IN_EDITOR.test(event.code))) return;
    if (screens.isInPlay.value ? inPlay(event, controls) : onScreen(event, controls, parts))
      event.preventDefault();
  });
  const keyUp = ({ code }: KeyboardEvent): void => {
    const control = held.get(code);
    held.delete(code);
    if (control === 'fire') driver.act({ type: 'release', isCancelled: true });
    else if (control) steer();
  };
  // Captured, because the lab keeps its keys to itself.
  addEventListener('keyup', keyUp, { capture: true });
  addEventListener('blur', letGo);
  document.addEventListener('visibilitychange', letGo);
}

/** The keys that work a screen do so whatever they are bound to. A single switch, whichever key it sends, presses buttons. */
function onScreen(event: KeyboardEvent, controls: readonly Control[], parts: InputParts): boolean {
  const isFire = controls[0] === 'fire';
  if (isFire && parts.preferences.settings.value.isOneSwitch && !MAIN_KEYS.includes(event.code)) {
    if (!event.repeat) pressFocused();
    return true;
  }
  return (
    (!isMenuKey(event.code) && command(event, controls, parts)) || goOn(event, isFire, parts) || browse(event)
  );
}

/** Any key that types, steers or fires goes on from a screen that allows it. */
function goOn(
  { key, code, repeat, target }: KeyboardEvent,
  isFire: boolean,
  { screens, driver }: InputParts,
): boolean {
  const isOrdinary = isFire || key.length === 1 || code in ARROWS || MAIN_KEYS.includes(code);
  const isForNotice = target instanceof Element && target.closest('.notices') !== null;
  if (repeat || !isOrdinary || isForNotice || !screens.shownIntermission?.yieldsToAnything) return false;
  driver.proceed();
  return true;
}

/** Arrows move about a screen. A main key that is held presses a button only once. */
function browse({ code, repeat, target }: KeyboardEvent): boolean {
  const direction = ARROWS[code];
  if (!direction) return repeat && MAIN_KEYS.includes(code);
  if (target instanceof HTMLInputElement && (direction === 'left' || direction === 'right')) return false;
  moveFocus(direction);
  return true;
}

function command(event: KeyboardEvent, controls: readonly Control[], parts: InputParts): boolean {
  if (event.repeat) return false;
  if (event.key === 'Escape') {
    goBack(parts);
    return false;
  }
  // A key that steers or fires is no cheat, even on a screen, where it may be pressed a moment late.
  const isForPlay = controls.some((control) => CONTROLS[control].reach === 'play');
  const character = isForPlay ? undefined : keyOf(event).character;
  return runShortcut(controls, parts) || (character !== undefined && runFixedKey(character, parts));
}
