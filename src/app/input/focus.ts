import { dot, length, subtract, type Vector } from '../../rules/vector';

/** A way to move the focus. */
export type Direction = 'left' | 'right' | 'up' | 'down';

const HEADINGS: Readonly<Record<Direction, Vector>> = {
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

/** Moves the focus to the nearest control of the screen in that direction. On a slider, left and right slide it. */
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
  next?.focus({ focusVisible: true });
}

/** Presses the focused control of the screen, or failing that its main button. */
export function pressFocused(): void {
  const focused = document.activeElement;
  const control = focused?.matches(CONTROLS) ? focused : document.querySelector('.screen .main');
  if (control instanceof HTMLElement) control.click();
}

/** Takes the focus back from a button beside the field, so that Space fires and does not press it again. */
export function focusField(): void {
  if (document.activeElement?.matches('.toolbar button'))
    document.querySelector<HTMLElement>('.field')?.focus();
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
