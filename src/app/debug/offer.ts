import { effect } from '@preact/signals';
import type { Workings } from './workings';

/** Fetches the debug panel when it is first opened. From then on it looks after itself. */
export function offerDebugPanel(workings: Workings): void {
  const { shell } = workings;
  let isRequested = false;
  effect(() => {
    if (!shell.isDebugOpen.value || isRequested) return;
    isRequested = true;
    import('./panel').then(
      ({ attachPanel }) => attachPanel(workings),
      () => {
        isRequested = false;
        shell.isDebugOpen.value = false;
        const details = ['Check the connection, and reload the page.'];
        shell.notices.post({
          topic: 'debug',
          tone: 'error',
          heading: 'The debug panel did not load',
          details,
        });
      },
    );
  });
}
