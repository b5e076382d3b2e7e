import { signal } from '@preact/signals';
import type { Replay } from '../../formats/replay';
import type { Recording } from '../../sim/recording';
import type { Notices } from '../services/notices';
import type { Preferences } from '../services/storage/preferences';
import type { PlayerProgress, Standings } from '../services/storage/progress';
import { withRenderingDeferred } from './defer-rendering';
import { conclude, type Ending } from './ending';
import type { ScreenStack } from './screen-stack';
import { newSetup } from './setups';

interface SaverParts {
  readonly screens: ScreenStack;
  readonly progress: PlayerProgress;
  readonly preferences: Preferences;
  readonly notices: Notices;
}

/** The topic of the notice that offers a saved run back, until the run in hand replaces it. */
export const OFFER_TOPIC = 'earlier run';

/** Saves the run in hand, records how it ended, and follows what is stored. */
export class RunSaver {
  /** The replay that the run in hand is trying to beat. It is saved with the run. */
  readonly rival = signal<Replay | null>(null);
  /** Null until the run in hand is over, and for a trial. */
  readonly ending = signal<Ending | null>(null);
  /** The chosen game's modes that have a saved run. */
  readonly savedModes = signal<readonly string[]>([]);
  /** The records on the game's own boards, for each leaderboard that has any. */
  readonly standings = signal<readonly Standings[]>([]);
  /** The editor's test runs, which are neither saved nor recorded. */
  readonly trials = new WeakSet<Recording>();

  /** The timer of a checkpoint that a match has asked for. */
  private dueCheckpoint: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: SaverParts) {
    // A result screen needs the run's ending, so it cannot wait for the timer.
    parts.screens.hud.intermission.subscribe((shown) => {
      if (shown && this.dueCheckpoint !== undefined) this.checkpoint();
    });
    this.reloadStored();
  }

  /** Saves the run in hand, or records its score if it is over. */
  checkpoint(): void {
    const { screens, progress, notices, preferences } = this.parts;
    clearTimeout(this.dueCheckpoint);
    this.dueCheckpoint = undefined;
    const run = screens.recording;
    if (!run || this.trials.has(run)) return;
    if (run.hasBegun) notices.dismiss(OFFER_TOPIC);
    const isNewBest = progress.keep(run, this.rival.peek());
    const { mode } = run.setup;
    if (run.hasBegun && mode !== preferences.settings.peek().mode) preferences.change({ mode });
    this.ending.value =
      run.status === 'playing'
        ? null
        : (this.ending.peek() ?? conclude(screens.game, progress, run, isNewBest));
  }

  /** Keeps a save out of the press or the frame that calls for it. Leaving the run or the page saves at once. */
  checkpointSoon(): void {
    this.dueCheckpoint ??= setTimeout(() => withRenderingDeferred(() => this.checkpoint()));
  }

  /** Saves the run in hand, and forgets its ending and its rival. */
  leave(nextRival: Replay | null): void {
    this.checkpoint();
    this.ending.value = null;
    this.rival.value = nextRival;
  }

  /** Takes up what is stored, which another tab may have changed. */
  reloadStored(): void {
    const { preferences, progress, screens } = this.parts;
    preferences.reload();
    const { game } = screens;
    this.savedModes.value = progress.runs.modes(game.format);
    this.standings.value = progress.standings(game.format, game.set && newSetup(game, {}));
  }
}
