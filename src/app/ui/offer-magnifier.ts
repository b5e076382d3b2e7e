import type { ReadonlySignal } from '@preact/signals';
import { when } from '../services/when';
import type { Uses } from '../session/parts';

/** Fetches the magnifier once there is a touch screen. The game is whole without it. */
export function offerMagnifier(
  field: HTMLCanvasElement,
  frames: ReadonlySignal<unknown>,
  parts: Uses<'screens' | 'bindings'>,
): void {
  const load = (): Promise<void> =>
    import('./magnifier').then(
      ({ magnifyUnderFinger }) => magnifyUnderFinger(field, frames, parts),
      () => {},
    );
  when(() => parts.bindings.device === 'touch', load);
}
