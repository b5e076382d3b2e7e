/**
 * Asks the browser to keep the game for offline play. A newer release waits until every tab of this one
 * has closed, so an update never takes files from under a run.
 */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // Private windows and some policies refuse, and the game is whole without it.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
}
