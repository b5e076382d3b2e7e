import { FIELD } from '../../rules/field';
import type { Shell } from '../shell';

const MAIN_BUTTON = 0;

/** Aims wherever the pointer is, and presses when a press that began on the field ends. */
export function listenToPointer(canvas: HTMLCanvasElement, shell: Shell): void {
  let pressing: number | null = null;
  const point = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { x: ((clientX - left) / width) * FIELD.width, y: ((clientY - top) / height) * FIELD.height };
    if (width > 0) shell.act({ type: 'point', at });
  };
  addEventListener('pointermove', point);
  canvas.addEventListener('pointerdown', (event) => {
    pressing = event.button === MAIN_BUTTON ? event.pointerId : null;
    point(event);
  });
  addEventListener('pointerup', (event) => {
    if (event.pointerId === pressing && event.target === canvas) {
      point(event);
      shell.act({ type: 'press' });
    }
    pressing = null;
  });
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey) shell.act({ type: 'nudge', steps: Math.sign(event.deltaY) });
    },
    { passive: true },
  );
}
