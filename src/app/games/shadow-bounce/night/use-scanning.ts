import { useLayoutEffect, useState } from 'preact/hooks';

/** Long enough to read a card. */
const STEP_MILLISECONDS = 2500;

/** For a player with one switch, steps round some controls. Gives the one that is lit, from 0; when off, the first. */
export function useScanning(isOn: boolean, controls: number): number {
  const [steps, setSteps] = useState(0);
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const timer = setInterval(() => setSteps((taken) => taken + 1), STEP_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isOn]);
  return isOn ? steps % controls : 0;
}
