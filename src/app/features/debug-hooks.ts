import type { OutputLine, ResultLine } from '../../sim/run';
import { fetchBoards, fetched } from '../services/fetched';
import type { Uses } from '../session/parts';

/** What `?debug` puts at `window.shadowBounce`, for scripts and tests. */
interface Hooks {
  /** The current `tick` line. */
  view(): OutputLine;
  /** Plays this many ticks at once, and gives the `tick` line after them. */
  advance(ticks: number): OutputLine;
  /** The `result` line of a replay or a link. It throws unless playing it gives the result recorded. */
  verify(replayText: string): ResultLine;
}

/** Adds `window.shadowBounce`. */
export async function exposeHooks({
  screens,
  driver,
  games,
}: Uses<'screens' | 'driver' | 'games'>): Promise<void> {
  const [{ verifyText }, loaded] = await Promise.all([fetched(import('./replays/replays')), games.loadAll()]);
  // `verify` answers at once, and a link may name any built-in board.
  await Promise.all(loaded.map(({ format }) => fetchBoards(format)));
  const view = (): OutputLine => screens.match.value.run.view();
  const shadowBounce: Hooks = {
    view,
    verify: (text) => verifyText(loaded, text),
    advance(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0) {
        throw new RangeError(`advance() was given ${ticks}; expected a whole number of ticks, 0 or more.`);
      }
      driver.advance(ticks);
      return view();
    },
  };
  Object.assign(window, { shadowBounce });
}
