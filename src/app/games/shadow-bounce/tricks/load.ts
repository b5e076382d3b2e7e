import { LazyModule } from '../../../services/lazy-module';

/** The trick shots' words and rewards, which come with Adventure's boards. */
export const trickPage = new LazyModule(() => import('./trick-page'));

// Only the page has a download to keep small.
if (import.meta.env.SSR) await trickPage.load();
