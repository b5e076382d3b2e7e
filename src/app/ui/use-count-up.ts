import { useLayoutEffect, useState } from 'preact/hooks';
import { easeOut } from '../effects/easing';
import { withRenderingDeferred } from '../session/defer-rendering';

const COUNT_MILLISECONDS = 600;

/** A number that climbs from `first` to `value`, and from wherever it is to each later value. It falls at once. */
export function useCountUp(value: number, first: number): number {
  const [shown, setShown] = useState(first);
  const isStill = document.documentElement.classList.contains('still');
  useLayoutEffect(() => {
    if (isStill || value <= shown) {
      setShown(value);
      return undefined;
    }
    let start: number | undefined;
    let frame = requestAnimationFrame(function step(time) {
      start ??= time;
      const progress = (time - start) / COUNT_MILLISECONDS;
      withRenderingDeferred(() => setShown(Math.round(shown + (value - shown) * easeOut(progress))));
      if (progress < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return isStill ? value : Math.min(shown, value);
}
