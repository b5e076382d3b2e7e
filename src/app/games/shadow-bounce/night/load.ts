import { CORE_CONTENT, type Content } from '../../../../rules/shadow-bounce/content';
import { LazyModule } from '../../../services/lazy-module';

/** The night run's rules, words and pictures. */
export const nightPage = new LazyModule(() => import('./night-page'));

// Only the page has a download to keep small.
if (import.meta.env.SSR) await nightPage.load();

/** The tables that the page plays by. They gain the night run's hooks when those have been fetched. */
export const PAGE_CONTENT: Content = {
  ...CORE_CONTENT,
  get modes() {
    return (nightPage.isLoaded ? nightPage.exports.FULL_CONTENT : CORE_CONTENT).modes;
  },
};
