import type { Shell } from '../shell';

const NUDGES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const REPEAT_STEPS = 10;

/** Turns keys into actions, leaving alone the browser's shortcuts and whatever is typed into a control. */
export function listenToKeyboard(shell: Shell): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === '`' || event.code === 'Backquote') {
      if (!event.repeat) shell.isDebugOpen.value = !shell.isDebugOpen.value;
      return;
    }
    if (event.target !== document.body) return;
    const steps = NUDGES[event.code];
    if (steps) shell.act({ type: 'nudge', steps: event.repeat ? steps * REPEAT_STEPS : steps });
    if (event.code === 'Space' && !event.repeat) shell.act({ type: 'press' });
  });
}
