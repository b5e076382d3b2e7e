import { FIELD } from '../../rules/field';
import { distance, isFiniteVector, type Vector } from '../../rules/vector';
import type { Uses } from '../session/parts';

const MAIN_BUTTON = 0;
const MARGINS = '.page, .stage, .toolbar, .hud, .hud *';
/** A finger that slides this far is steering, and not tapping or resting. */
const SLIDE_PIXELS = 24;

/** Mouse, pen and touch. A press counts only if it begins and ends on the field. The first finger down steers. */
export function listenToPointer(
  canvas: HTMLCanvasElement,
  { screens, driver }: Uses<'screens' | 'driver'>,
): void {
  let pressing: number | null = null;
  /** Where each other finger was first seen. */
  const spareFingers = new Map<number, Vector>();
  const isField = (target: EventTarget | null): boolean =>
    target === canvas ||
    (screens.game.usesMargins === true && target instanceof Element && target.matches(MARGINS));
  const point = (event: PointerEvent): void => {
    const at = placeOnField(canvas, event);
    if (isFiniteVector(at)) driver.act({ type: 'point', at });
  };
  const isPointing = ({ pointerType, x, y }: PointerEvent): boolean =>
    pointerType === 'touch' || (!document.pointerLockElement && driver.mouse.points({ x, y }));
  const release = (isCancelled: boolean): void => {
    pressing = null;
    driver.act({ type: 'release', isCancelled });
  };
  /** A spare finger takes over by sliding, once the first has lifted. */
  const takesOver = ({ pointerId, x, y }: PointerEvent): boolean => {
    const start = spareFingers.get(pointerId) ?? { x, y };
    spareFingers.set(pointerId, start);
    return pressing === null && distance(start, { x, y }) > SLIDE_PIXELS;
  };

  addEventListener('pointermove', (event) => {
    // Another button going down during a press arrives as a move.
    if (event.pointerId === pressing && event.button > MAIN_BUTTON) release(true);
    const isPressing = event.pointerId === pressing;
    const isSpare = !isPressing && event.pointerType === 'touch';
    if ((isSpare ? takesOver(event) : isPointing(event)) && (isPressing || isField(event.target)))
      point(event);
  });
  addEventListener('pointerdown', (event) => {
    if (pressing !== null && !event.isPrimary) return driver.act({ type: 'second-finger' });
    if (pressing !== null) release(true);
    if (!isField(event.target) || event.button !== MAIN_BUTTON) return;
    pressing = event.pointerId;
    if (isPointing(event)) point(event);
    driver.act({ type: 'press', isFinal: false });
  });
  addEventListener('pointerup', (event) => {
    spareFingers.delete(event.pointerId);
    if (event.pointerId !== pressing) return;
    if (isPointing(event)) point(event);
    // A finger's events keep going to where it landed, so the target says nothing of where it is.
    release(!isField(document.pointerLockElement ?? document.elementFromPoint(event.clientX, event.clientY)));
  });
  addEventListener('pointercancel', (event) => {
    spareFingers.delete(event.pointerId);
    if (event.pointerId === pressing) release(true);
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  const turnWheel = (event: WheelEvent): void => {
    const isOverGame =
      event.target === canvas || (event.target instanceof Element && event.target.matches(MARGINS));
    if (event.ctrlKey || !screens.isInPlay.value || !isOverGame) return;
    // A page that has the game in a frame would scroll.
    event.preventDefault();
    driver.mouse.points({ x: event.x, y: event.y });
    if (event.target === canvas && event.deltaY !== 0)
      driver.act({ type: 'nudge', steps: Math.sign(event.deltaY) });
  };
  addEventListener('wheel', turnWheel, { capture: true, passive: false });
}

/** Where a pointer is, in the pixels of the field that an element shows. */
export function placeOnField(field: Element, { clientX, clientY }: MouseEvent): Vector {
  const { left, top, width, height } = field.getBoundingClientRect();
  return { x: ((clientX - left) / width) * FIELD.width, y: ((clientY - top) / height) * FIELD.height };
}
