import { duel } from '../../../rules/shadow-bounce/modes/duel';
import { night } from '../../../rules/shadow-bounce/modes/night';
import { modeById } from '../../../rules/shadow-bounce/modes/table';
import { trick } from '../../../rules/shadow-bounce/modes/trick';
import type { State } from '../../../rules/shadow-bounce/state';
import type { LazyModule } from '../../services/lazy-module';
import type { ModePage } from './mode-page';
import { nightPage } from './night/load';
import { trickPage } from './tricks/load';

interface Row {
  /** The code that is fetched with the mode's boards. */
  readonly code?: LazyModule<unknown>;
  page(state: State): ModePage;
}

/** By mode, for those that add anything. */
const MODE_PAGES: ReadonlyMap<string, Row> = new Map<string, Row>([
  [duel.id, { page: () => ({ isUncoached: true }) }],
  // A board with nothing that could be a goal is no puzzle.
  [trick.id, { code: trickPage, page: ({ goal }) => (goal ? trickPage.exports.TRICK_PAGE : {}) }],
  [night.id, { code: nightPage, page: () => nightPage.exports.NIGHT_PAGE }],
]);

/** The code that a mode needs beyond the first download, if any. Adventure's map offers the trick shots, whichever of its modes is played. */
export function lazyCodeOf(mode: string): LazyModule<unknown> | undefined {
  return MODE_PAGES.get(mode)?.code ?? (modeById(mode).isOnMap ? trickPage : undefined);
}

/** What a run's mode adds to the page. Its code must have been fetched. */
export function modePageOf(state: State): ModePage {
  return MODE_PAGES.get(state.mode)?.page(state) ?? {};
}
