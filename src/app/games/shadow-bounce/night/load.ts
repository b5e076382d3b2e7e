import { CORE_CONTENT, type Content } from '../../../../rules/shadow-bounce/content';

type NightPage = typeof import('./night-page');

let loaded: NightPage | undefined;

// Only the page has a download to keep small.
if (import.meta.env.SSR) await loadNightPage();

/** The tables that the page plays by. They gain the night run's hooks when those have been fetched. */
export const PAGE_CONTENT: Content = {
  ...CORE_CONTENT,
  get modes() {
    return (loaded?.FULL_CONTENT ?? CORE_CONTENT).modes;
  },
};

/** Fetches the night run's rules, words and pictures. */
export async function loadNightPage(): Promise<void> {
  loaded ??= await import('./night-page');
}

/** Whether they have been fetched. */
export function hasNightPage(): boolean {
  return loaded !== undefined;
}

/** The night run's rules, words and pictures. Throws if they have not been fetched. */
export function nightPage(): NightPage {
  if (!loaded) throw new Error('Await loadNightPage() first.');
  return loaded;
}
