import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusFront, noteFocus } from '../input/focus';
import type { Front, ScreenStack } from '../session/screen-stack';

interface Place {
  readonly front: Front;
  readonly restore: () => void;
}

/** As a screen closes, puts the focus back where it was when that screen opened. In play it goes to the field. */
export function useFocusReturn(
  { front, depth }: Pick<ScreenStack, 'front' | 'depth'>,
  isWanted: boolean,
): void {
  /** By depth, for each screen that is covered. */
  const places = useRef<(Place | undefined)[]>([]);
  useLayoutEffect(() => {
    let before = { front: front.peek(), depth: depth.peek() };
    // This runs before the covered screen is taken down.
    return effect(() => {
      if (depth.value > before.depth)
        places.current[before.depth] = { front: before.front, restore: noteFocus() };
      before = { front: front.value, depth: depth.value };
    });
  }, []);
  useLayoutEffect(() => {
    const [place] = places.current.splice(depth.value);
    if (front.value === 'play' && (place || isFocusLost())) focusFront();
    else if (isWanted && place?.front === front.value) place.restore();
  }, [front.value, depth.value]);
}

/** Whether the button that was pressed has gone with its screen. A page that nobody has touched may be in another's frame. */
function isFocusLost(): boolean {
  return document.activeElement === document.body && navigator.userActivation?.hasBeenActive;
}
