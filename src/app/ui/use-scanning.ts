import { useLayoutEffect } from 'preact/hooks';

/** Long enough to read a card. */
const STEP_MILLISECONDS = 2500;
const SCANNED = '[data-scanning="true"] button';

/** For a player with one switch, lights in turn the buttons that are inside any element marked `data-scanning`. */
export function useScanning(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    lightNext();
    const timer = setInterval(lightNext, STEP_MILLISECONDS);
    return () => {
      clearInterval(timer);
      litButton()?.removeAttribute('data-lit');
    };
  }, [isOn]);
}

/** The button that scanning has lit, if any. */
export function litButton(): HTMLElement | null {
  return document.querySelector('[data-lit]');
}

function lightNext(): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(SCANNED)];
  const lit = litButton();
  const next = buttons[(lit ? buttons.indexOf(lit) + 1 : 0) % buttons.length];
  lit?.removeAttribute('data-lit');
  next?.setAttribute('data-lit', '');
  // A helper with a keyboard may be on the way to the settings.
  if (document.activeElement?.matches(`body, ${SCANNED}`)) next?.focus();
}
