import type { GameFormat } from '../../../formats/game-format';
import type { Setup } from '../../../rules/contract';
import { digest } from '../../../rules/hash';
import type { Recording } from '../../../sim/recording';
import type { RunStore } from './run-store';
import { TextStore } from './text-store';

const KEY = 'tab-run';

/** Which run a tab was playing, so that a reload goes on with it where the address alone would start another. */
export class TabRun {
  private readonly texts: TextStore;

  /** `request` is what the address and the server ask for. If a reload asks for something else, it gets that. */
  constructor(
    private readonly format: GameFormat,
    private readonly request: Partial<Setup>,
    prefix?: string,
  ) {
    this.texts = new TextStore(() => sessionStorage, undefined, prefix);
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (visit?.type === 'navigate') this.texts.set(KEY, null);
  }

  /** Takes note of a run that has begun. */
  remember({ game, setup }: Recording): void {
    if (game.format === this.format) this.texts.set(KEY, this.nameOf(setup));
  }

  /** The mode of the run that this tab was playing, if that is still saved. */
  modeToContinue(runs: RunStore): string | undefined {
    const name = this.texts.get(KEY);
    if (name === null) return undefined;
    return this.format.modes.find((mode) => {
      const saved = runs.load(this.format, mode);
      return saved !== null && this.nameOf(saved.run) === name;
    });
  }

  private nameOf({ mode, seed }: Setup): string {
    return digest(JSON.stringify([this.format.name, this.request, mode, seed]));
  }
}
