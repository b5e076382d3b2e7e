import { dot, length, subtract, type Vector } from '../../rules/vector';

/** A way to move the focus. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** Each direction as a unit vector. */
export const HEADINGS: Readonly<Record<Direction, Vector>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
const CONTROLS = ':is(.screen, .notices, .replay-bar) :is(button, input):enabled';
/** Controls whose centres are closer than this along the heading are in the same row or column. */
const SAME_LINE_PIXELS = 12;
/** How much more a pixel counts across rows than along one, so that no row is skipped. */
const ROW_WEIGHT = 12;
const SCROLL_PIXELS = 80;

/**
 * Moves the focus to the nearest control of the screen in that direction, or scrolls the screen if there is none. On a
 * slider, left and right slide it.
 */
export function moveFocus(direction: Direction): void {
  const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  const current = controls.find((control) => control === document.activeElement);
  const heading = HEADINGS[direction];
  if (current instanceof HTMLInputElement && current.type === 'range' && heading.x !== 0) {
    current.stepUp(heading.x);
    current.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const next = current ? nearest(current, controls, heading) : controls[0];
  if (next) next.focus({ focusVisible: true });
  else scrollerOf(current ?? document.querySelector('.plaque'))?.scrollBy(0, heading.y * SCROLL_PIXELS);
}

/** Presses the focused control of the screen, or failing that its main button. */
export function pressFocused(): void {
  const focused = document.activeElement;
  const control = focused?.matches(CONTROLS) ? focused : document.querySelector('.screen .main');
  if (control instanceof HTMLElement) control.click();
}

/** Takes the focus back from a button beside the field, so that Space fires and does not press it again. */
export function focusField(): void {
  if (document.activeElement?.matches('.toolbar button')) focusFront();
}

/** Puts the focus where keys work on what is in view: a screen's main button, or the field. */
export function focusFront(): void {
  const front =
    document.querySelector<HTMLElement>('.screen .main, .replay-bar button') ??
    document.querySelector<HTMLElement>('.field');
  front?.focus({ focusVisible: false, preventScroll: true });
}

/** Notes where the focus is. Gives what puts it back, on the control of the same id or name if the screen has been rebuilt. */
export function noteFocus(): () => void {
  const focused = document.activeElement;
  return () => {
    if (!(focused instanceof HTMLElement) || focused === document.body) return;
    const controls = [...document.querySelectorAll<HTMLElement>('.page button')];
    const namesake = controls.find(
      (control) => nameOf(control) === nameOf(focused) && !control.closest('[inert]'),
    );
    (focused.isConnected ? focused : namesake)?.focus();
  };
}

function nameOf(control: HTMLElement): string | null {
  return control.id || (control.getAttribute('aria-label') ?? control.textContent);
}

function scrollerOf(element: Element | null): Element | null {
  if (!element) return null;
  const scrolls =
    element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
  return scrolls ? element : scrollerOf(element.parentElement);
}

function nearest(
  from: HTMLElement,
  controls: readonly HTMLElement[],
  heading: Vector,
): HTMLElement | undefined {
  return controls
    .map((control) => ({ control, offset: subtract(centreOf(control), centreOf(from)) }))
    .filter(({ offset }) => dot(offset, heading) > SAME_LINE_PIXELS)
    .map(({ control, offset }) => ({ control, cost: length({ x: offset.x, y: offset.y * ROW_WEIGHT }) }))
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}

function centreOf(element: HTMLElement): Vector {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
