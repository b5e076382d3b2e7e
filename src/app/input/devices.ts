import type { Device } from '../contracts/controls';
import type { Bindings } from '../services/bindings';
import { isTextBox, keyOf } from './keys';

/** Only Chromium has it, and not in a frame. */
interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const FIRST = { capture: true, passive: true };

/** Tells `bindings` which device was used last, and what the keyboard's layout is. */
export function watchDevices(bindings: Bindings): void {
  const use = (device: Device): void => {
    bindings.lastDevice.value = device;
  };
  const usePointer = ({ type, pointerType, movementX, movementY }: PointerEvent): void => {
    // A browser also reports a move when the page changes under a mouse at rest.
    if (type === 'pointerdown' || movementX || movementY) use(pointerType === 'mouse' ? 'mouse' : 'touch');
  };
  const useKey = (event: KeyboardEvent): void => {
    // Typing may come from a keyboard on a touch screen.
    if (isTextBox(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    use('keys');
    if (!event.shiftKey) bindings.learn(keyOf(event));
  };
  if (matchMedia('(pointer: coarse)').matches) use('touch');
  addEventListener('pointerdown', usePointer, FIRST);
  addEventListener('pointermove', usePointer, FIRST);
  addEventListener('keydown', useKey, FIRST);
  addEventListener('gamepadinput', () => use('pad'));
  (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
    (layout) => {
      for (const [code, key] of layout) bindings.learn(keyOf({ code, key }));
    },
    () => {},
  );
}
