type TrickPage = typeof import('./trick-page');

let loaded: TrickPage | undefined;

// Only the page has a download to keep small.
if (import.meta.env.SSR) await loadTrickPage();

/** Fetches the trick shots' words and rewards, which come with their boards. */
export async function loadTrickPage(): Promise<void> {
  loaded ??= await import('./trick-page');
}

/** Whether they have been fetched. */
export function hasTrickPage(): boolean {
  return loaded !== undefined;
}

/** The trick shots' words and rewards. Throws if they have not been fetched. */
export function trickPage(): TrickPage {
  if (!loaded) throw new Error('Await loadTrickPage() first.');
  return loaded;
}
