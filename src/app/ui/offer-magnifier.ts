import { effect, type ReadonlySignal } from '@preact/signals';
import type { Uses } from '../session/parts';

/** Fetches the magnifier once there is a touch screen. The game is whole without it. */
export function offerMagnifier(
  field: HTMLCanvasElement,
  frames: ReadonlySignal<unknown>,
  parts: Uses<'screens' | 'bindings'>,
): void {
  let isRequested = false;
  effect(() => {
    if (isRequested || parts.bindings.device !== 'touch') return;
    isRequested = true;
    import('./magnifier').then(
      ({ magnifyUnderFinger }) => magnifyUnderFinger(field, frames, parts),
      () => {},
    );
  });
}
