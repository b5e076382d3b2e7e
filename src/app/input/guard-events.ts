import type { Uses } from '../session/parts';
import type { Press, PressCheck, PressGuard } from '../session/press-guard';
import { isTextBox, keyOf, MAIN_KEYS } from './keys';
import { STEERING } from './steering';

const FIRST = { capture: true, passive: false };
/** The Fire button is tapped as the field is, and so is not among them. */
const CONTROLS = 'button:not(.fire), input, label, select';
/** What the browser makes of a pointer's press. Each has a default action, or is one. */
const POINTER_EFFECTS = ['touchstart', 'mousedown', 'click'] as const;
/** Those come this soon after the pointer's own event. Any later are from another source, such as a screen reader. */
const EFFECT_MILLISECONDS = 400;

/** Stops the events of each press that the guard rejects. Call it before anything else listens for them. */
export function guardEvents(parts: Uses<'screens' | 'driver' | 'bindings'>): void {
  guardPointers(parts.driver.guard);
  guardKeys(parts.driver.guard, parts);
}

function guardPointers(guard: PressGuard): void {
  const down = new Map<number, PressCheck>();
  let latest: { readonly counts: PressCheck; readonly time: number } | null = null;
  const begin = (event: PointerEvent): void => {
    const counts = guard.judge(pressOf(event));
    down.set(event.pointerId, counts);
    latest = { counts, time: performance.now() };
    if (!counts()) event.stopImmediatePropagation();
  };
  const end = ({ pointerId }: PointerEvent): void => {
    const counts = down.get(pointerId);
    down.delete(pointerId);
    latest = counts ? { counts, time: performance.now() } : null;
  };
  const check = (event: UIEvent): void => {
    // A click with no count was made by a key or a pad, which has been judged already.
    if (event.type === 'click' && event.detail === 0) return;
    if (latest && performance.now() - latest.time < EFFECT_MILLISECONDS && !latest.counts()) swallow(event);
  };
  addEventListener('pointerdown', begin, FIRST);
  addEventListener('pointerup', end, FIRST);
  addEventListener('pointercancel', end, FIRST);
  for (const type of POINTER_EFFECTS) addEventListener(type, check, FIRST);
}

function pressOf({ clientX: x, clientY: y, timeStamp }: PointerEvent): Press {
  const controlThere = (): Element | null => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
  const control = controlThere();
  const pointer = { at: { x, y }, isTargetInPlace: () => controlThere() === control };
  return { time: timeStamp, button: 'pointer', isForPlay: control === null, pointer };
}

function guardKeys(guard: PressGuard, { screens, bindings }: Uses<'screens' | 'bindings'>): void {
  const down = new Map<string, PressCheck>();
  const begin = (event: KeyboardEvent): void => {
    const { code, repeat, timeStamp } = event;
    const [control] = bindings.forKey(keyOf(event));
    const steers = control !== undefined && control in STEERING;
    const isForPlay = steers || control === 'fire' || MAIN_KEYS.includes(code);
    if (!repeat) down.set(code, guard.judge({ time: timeStamp, button: code, isForPlay }));
    // A direction that is held as play resumes is meant for it.
    if (down.get(code)?.() !== false || (steers && screens.isInPlay.value) || isTextBox(event.target)) return;
    // The browser keeps its own keys, such as F5.
    if (isForPlay) swallow(event);
    else event.stopImmediatePropagation();
  };
  const end = (event: KeyboardEvent): void => {
    // Space presses a button as it comes up.
    if (event.code === 'Space' && down.get(event.code)?.() === false) event.preventDefault();
    down.delete(event.code);
  };
  addEventListener('keydown', begin, FIRST);
  addEventListener('keyup', end, FIRST);
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}
