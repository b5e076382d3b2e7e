import type { Line } from '../../sim/run';
import type { Shell } from '../shell';

/** What `?debug` puts at `window.shadowBounce`, for scripts and tests. */
export interface Hooks {
  /** The current `tick` line. */
  view(): Line;
  /** Plays this many ticks at once, and gives the `tick` line after them. */
  advance(ticks: number): Line;
}

/** Adds `window.shadowBounce`. */
export function exposeHooks(shell: Shell): void {
  const view = (): Line => shell.match.value.run.view();
  const shadowBounce: Hooks = {
    view,
    advance(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0) {
        throw new RangeError(`advance() was given ${ticks}; expected a whole number of ticks, 0 or more.`);
      }
      shell.advance(ticks);
      return view();
    },
  };
  Object.assign(window, { shadowBounce });
}
