import { useLayoutEffect, useState } from 'preact/hooks';

/** A flag that turns on one task after `isOn` does, and off with it. */
export function useDelayed(isOn: boolean): boolean {
  const [wasOn, setWasOn] = useState(isOn);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setWasOn(isOn));
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && wasOn;
}
