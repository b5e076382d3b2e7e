import { LANGUAGE_CACHE } from '../../service-worker/language-cache';

const CAN_WORK_OFFLINE = import.meta.env.PROD && 'serviceWorker' in navigator;

/** Asks the browser to keep the game for offline play. */
export function keepForOffline(): void {
  if (!CAN_WORK_OFFLINE) return;
  // Private windows, some policies and a lost connection refuse, and the game is whole without it.
  callNewestWorker().catch(() => {});
}

/** Keeps a language's file for offline play. The service worker fetches none that the player has not used. */
export function keepLanguageFile(url: string, response: Response): void {
  if (!CAN_WORK_OFFLINE) return;
  const keep = async (): Promise<void> => (await caches.open(LANGUAGE_CACHE)).put(url, response);
  keep().catch(() => {});
}

/** The page may be newer than the worker that served it, so the newest takes over as soon as it has its files. */
async function callNewestWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  if (!registration.installing) await registration.update();
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage('page-loaded');
}
