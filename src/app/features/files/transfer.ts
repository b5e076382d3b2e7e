import type { GameFormat } from '../../../formats/game-format';
import { Refusal } from '../../../formats/refusal';
import { packSavedRun, readSavedRun, type SavedRun } from '../../../formats/saved-run';
import { readExport, type Settings, writeExport } from '../../../formats/saves';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { gameNamed } from '../../../sim/registry';
import { verifySaved } from '../../../sim/verify';
import type { Work } from '../../../sim/work';
import type { PageGame } from '../../contracts/page-game';
import { fetchBoards } from '../../services/fetched';
import { download } from '../../services/file-dialogs';
import { PresetStore } from '../../services/storage/presets';
import { SetStore } from '../../services/storage/sets';
import type { Uses } from '../../session/parts';
import { modeWords } from '../../text/words';

/** The parts that hold or change stored data. */
export type TransferParts = Uses<
  'games' | 'saves' | 'preferences' | 'progress' | 'library' | 'runs' | 'saver' | 'tasks' | 'notices'
>;

/** What an import replaces, where it merges the rest. */
interface Replaced {
  readonly settings: Settings;
  readonly runs: readonly { readonly game: PageGame; readonly saved: SavedRun }[];
}

/** Downloads everything that the game has stored. */
export async function exportSaves(parts: TransferParts): Promise<void> {
  const { preferences, progress, saves } = parts;
  const games = await parts.games.loadAll();
  parts.saver.checkpoint();
  const runs = games.flatMap(({ format }) =>
    format.modes.flatMap((mode) => progress.runs.load(format, mode) ?? []),
  );
  const text = writeExport({
    settings: preferences.settings.value,
    records: progress.records(),
    runs: runs.map(packSavedRun),
    trophies: progress.trophies(),
    library: parts.library.all(),
    sets: new SetStore(saves).all(),
    presets: new PresetStore(saves).all(),
    keptAside: saves.keptAside(),
  });
  download('shadow-bounce-save.json', text);
}

/**
 * Takes in a parsed export, all or nothing. Its scores, stars, boards and presets join ours. Its settings and runs replace ours,
 * which can be undone.
 */
export async function importSaves(parts: TransferParts, value: unknown): Promise<void> {
  const { progress, preferences } = parts;
  const { settings, records, trophies, library, sets = [], presets, keptAside, ...rest } = readExport(value);
  const games = await parts.games.loadAll();
  const formatOf = (name: string): GameFormat => gameNamed(games, name).format;
  const runs = rest.runs
    .map((data) => readSavedRun(data, formatOf))
    .map((saved) => ({ game: gameNamed(games, saved.run.game), saved }));
  await Promise.all(runs.map(({ game, saved }) => fetchBoards(game.format, [saved.run.mode])));
  parts.runs.pause();
  if (!(await parts.tasks.run(t('Checking the save file'), verifyAll(runs)))) return;

  // Leaving the run in hand saves it, so that comes before the imported runs are stored.
  parts.runs.showTitle();
  const ours: Replaced = {
    settings: preferences.settings.value,
    runs: runs.flatMap(({ game, saved: { run } }) => {
      const saved = progress.runs.load(game.format, run.mode);
      return saved ? [{ game, saved }] : [];
    }),
  };
  store(parts, { settings, runs }, () => {
    progress.addRecords(records);
    progress.addTrophies(trophies);
    const ids = new Map(library.map((draft) => [draft.id, parts.library.adopt(draft)]));
    for (const set of sets)
      new SetStore(parts.saves).adopt({ ...set, boards: set.boards.map((id) => ids.get(id) ?? id) });
    new PresetStore(parts.saves).adopt(presets);
    for (const text of Object.values(keptAside)) parts.saves.keepAside(text);
  });
  const undo = (): void =>
    void parts.notices.attempt('files', msg('The import was not undone'), () => store(parts, ours));
  parts.runs.offerUndo(msg('The save file was imported'), [describeReplaced(ours)], undo);
}

function* verifyAll(runs: Replaced['runs']): Work<true> {
  for (const { game, saved } of runs) yield* verifySaved(game, saved);
  return true;
}

function store(parts: TransferParts, { settings, runs }: Replaced, storeRest?: () => void): void {
  const fits = parts.saves.transact(() => {
    storeRest?.();
    for (const { game, saved } of runs) parts.progress.runs.replace(game.format, saved);
    // These take effect at once, so they come last.
    parts.preferences.change(settings);
  });
  parts.saver.reloadStored();
  if (!fits) throw new Refusal([msg("This browser's storage has no room for it, so nothing has changed.")]);
}

function describeReplaced({ runs }: Replaced): Translatable {
  const names = runs.map(({ game, saved }) =>
    game.format.modes.length > 1 ? modeWords(saved.run.mode) : game.title,
  );
  const replaced = [msg('replaced|settings'), ...names.map((name) => msg('replaced|{name} run', { name }))];
  return msg(
    'It replaced your {replaced}. Undo brings them back, and leaves the scores, stars, boards and presets that it added.',
    { replaced },
  );
}
