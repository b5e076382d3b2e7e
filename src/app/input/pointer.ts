import { FIELD } from '../../rules/field';
import { distance, isFiniteVector, type Vector } from '../../rules/vector';
import type { Shell } from '../shell';

const MAIN_BUTTON = 0;
const MARGINS = '.page, .stage, .toolbar, .hud, .hud *';
const DOUBLE_CLICK = { milliseconds: 500, pixels: 16 };

/** Mouse, pen and touch. A press counts only if it begins and ends on the field; a second finger cancels it. */
export function listenToPointer(canvas: HTMLCanvasElement, shell: Shell): void {
  let pressing: number | null = null;
  let pressOnScreen: PointerEvent | null = null;
  const point = (event: PointerEvent): void => {
    const at = placeOnField(canvas, event);
    if (isFiniteVector(at)) shell.stage.act({ type: 'point', at });
  };
  const isField = (target: EventTarget | null): boolean =>
    target === canvas ||
    (shell.game.usesMargins === true && target instanceof Element && target.matches(MARGINS));
  const release = (isCancelled: boolean): void => {
    pressing = null;
    shell.stage.act({ type: 'release', isCancelled });
  };

  addEventListener('pointermove', (event) => {
    // Another button going down during a press arrives as a move.
    if (event.pointerId === pressing && event.button > MAIN_BUTTON) release(true);
    if (event.pointerId === pressing || (event.pointerType !== 'touch' && isField(event.target)))
      point(event);
  });
  addEventListener('pointerdown', (event) => {
    if (pressing !== null) release(true);
    if (!isField(event.target)) pressOnScreen = event;
    else if (isDoubleClick(pressOnScreen, event)) return;
    if (!isField(event.target) || event.button !== MAIN_BUTTON || !event.isPrimary) return;
    pressing = event.pointerId;
    point(event);
    shell.stage.act({ type: 'press', isFinal: false });
  });
  addEventListener('pointerup', (event) => {
    if (event.pointerId !== pressing) return;
    point(event);
    // A finger's events keep going to where it landed, so the target says nothing of where it is.
    release(!isField(document.elementFromPoint(event.clientX, event.clientY)));
  });
  addEventListener('pointercancel', (event) => {
    if (event.pointerId === pressing) release(true);
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey) shell.stage.act({ type: 'nudge', steps: Math.sign(event.deltaY) });
    },
    { passive: true },
  );
}

/** Where a pointer is, in the pixels of the field that an element shows. */
export function placeOnField(field: Element, { clientX, clientY }: PointerEvent): Vector {
  const { left, top, width, height } = field.getBoundingClientRect();
  return { x: ((clientX - left) / width) * FIELD.width, y: ((clientY - top) / height) * FIELD.height };
}

/** The second half of a double click on a screen's button lands on the field that the first uncovered. */
function isDoubleClick(first: PointerEvent | null, second: PointerEvent): boolean {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE_CLICK.milliseconds) return false;
  return distance(first, second) < DOUBLE_CLICK.pixels;
}
