import type { Signal } from '@preact/signals';
import type { BoardSet } from '../../formats/board-set';
import type { Bindings } from '../services/bindings';
import type { Languages } from '../services/languages';
import type { Notices } from '../services/notices';
import type { Speaker } from '../services/speaker';
import type { Library } from '../services/storage/library';
import type { Persistence } from '../services/storage/persistence';
import type { Preferences } from '../services/storage/preferences';
import type { PlayerProgress } from '../services/storage/progress';
import type { SaveStore } from '../services/storage/save-store';
import type { Tasks } from '../services/tasks';
import type { GameList } from './game-list';
import type { MatchDriver } from './match-driver';
import type { RunSaver } from './run-saver';
import type { Runs } from './runs';
import type { ScreenStack } from './screen-stack';

/** What the screens can ask of the features, which load on demand. Each shows its own refusals. */
interface Features {
  /** Opens the screen from which the run in hand can be watched, saved or sent. */
  shareRun(): void;
  /** Puts some lines about the run in hand on the clipboard, with its challenge link. */
  copyResult(lines: readonly string[]): void;
  /** Opens the editor on the chosen game, with `set` added to its library. */
  openEditor(set?: BoardSet): void;
  /** Lets the player pick files to open. */
  pickFiles(): void;
  /** Downloads everything that the game has stored. */
  exportSaves(): void;
}

/** The long-lived parts of the page. */
export interface Parts {
  readonly games: GameList;
  readonly notices: Notices;
  readonly tasks: Tasks;
  readonly persistence: Persistence;
  readonly saves: SaveStore;
  readonly preferences: Preferences;
  readonly bindings: Bindings;
  readonly languages: Languages;
  readonly progress: PlayerProgress;
  readonly library: Library;
  readonly speaker: Speaker;
  readonly screens: ScreenStack;
  readonly driver: MatchDriver;
  readonly runs: Runs;
  readonly saver: RunSaver;
  readonly features: Features;
  readonly isLabOpen: Signal<boolean>;
}

/** The parts that a function or a component is handed. It can reach no others. */
export type Uses<Name extends keyof Parts> = Pick<Parts, Name>;
