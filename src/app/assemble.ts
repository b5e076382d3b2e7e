import { signal } from '@preact/signals';
import { BOARDS_MARK, isLink, LINK_MARK, TUNING_MARK } from '../formats/link-text';
import { msg, type Translatable } from '../i18n/translatable';
import { loadPlugin } from './registry';
import { Bindings } from './services/bindings';
import { fetched } from './services/fetched';
import { acceptDrops, pickFiles } from './services/file-dialogs';
import { Languages } from './services/languages';
import { Notices } from './services/notices';
import { Speaker } from './services/speaker';
import { Library } from './services/storage/library';
import { Persistence } from './services/storage/persistence';
import { Preferences } from './services/storage/preferences';
import { PlayerProgress } from './services/storage/progress';
import { SaveStore } from './services/storage/save-store';
import { Tasks } from './services/tasks';
import type { GameList } from './session/game-list';
import { demonstration } from './session/hosts';
import { MatchDriver } from './session/match-driver';
import type { Parts } from './session/parts';
import { RunSaver } from './session/run-saver';
import { Runs } from './session/runs';
import { ScreenStack } from './session/screen-stack';

/** Makes the page's parts, each from those below it. */
export function assemble(games: GameList): Parts {
  const notices = new Notices();
  const tasks = new Tasks();
  const persistence = new Persistence();
  const saves = new SaveStore(
    () => localStorage,
    notices,
    () => persistence.request(),
    games.storagePrefix,
  );
  const preferences = new Preferences(saves);
  const bindings = new Bindings(preferences);
  const languages = new Languages(preferences, notices);
  const progress = new PlayerProgress(saves);
  const speaker = new Speaker(preferences);
  const screens = new ScreenStack(games.first, demonstration(games.first, preferences), tasks);
  const driver = new MatchDriver(screens, preferences);
  const saver = new RunSaver({ screens, progress, preferences, notices });
  const core = { games, notices, tasks, preferences, bindings, progress, speaker, screens, driver, saver };
  const parts: Parts = {
    ...core,
    persistence,
    languages,
    saves,
    library: new Library(saves),
    runs: new Runs(core),
    isLabOpen: signal(false),
    features: {
      shareRun: () =>
        use(notices, 'replay', msg('The replay did not open'), replays(), (it) => it.offerOwnRun(parts)),
      copyResult: (lines) =>
        use(notices, 'replay', msg('The result was not copied'), replays(), (it) =>
          it.copyResult(parts, lines),
        ),
      openEditor: (set) =>
        use(notices, 'editor', msg('The editor did not open'), editor(), (it) =>
          it.edit(parts, loadPlugin, set),
        ),
      pickFiles: () => pickFiles('.csv,.tsv,.txt,.json', (files) => open(parts, files)),
      exportSaves: () =>
        use(notices, 'files', msg('Nothing was exported'), transfer(), (it) => it.exportSaves(parts)),
    },
  };
  return parts;
}

/** Opens dropped files, and the challenge, tuning or boards in the page's address, now and whenever it changes. */
export function acceptFilesAndLinks(parts: Parts): void {
  const { notices } = parts;
  const follow = (): void => {
    const { hash } = location;
    if (isLink(hash, LINK_MARK))
      use(notices, 'replay', msg('This challenge cannot be confirmed'), replays(), (it) =>
        it.offerReplay(parts, hash),
      );
    else if (isLink(hash, TUNING_MARK))
      use(notices, 'tuning', msg('This tuning cannot be used'), tunings(), (it) =>
        it.offerTuning(parts, hash),
      );
    else if (isLink(hash, BOARDS_MARK))
      use(notices, 'boards', msg('These boards cannot be opened'), editor(), (it) =>
        it.offerBoards(parts, hash),
      );
  };
  acceptDrops((files) => open(parts, files));
  addEventListener('hashchange', follow);
  follow();
}

const replays = () => import('./features/replays/replays');
const editor = () => import('./features/editor/open-editor');
const tunings = () => import('./features/lab/tuning-offer');
const transfer = () => import('./features/files/transfer');

function open(parts: Parts, files: readonly File[]): void {
  const loading = import('./features/files/open');
  use(parts.notices, 'files', msg('Nothing was opened'), loading, (it) => it.openFiles(parts, files));
}

/** Does something with a feature once it has loaded, and shows any refusal under `heading`. */
function use<Feature>(
  notices: Notices,
  topic: string,
  heading: Translatable,
  loading: Promise<Feature>,
  task: (feature: Feature) => unknown,
): void {
  void notices.attempt(topic, heading, async () => task(await fetched(loading)));
}
