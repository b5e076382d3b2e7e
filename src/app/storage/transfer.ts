import type { GameFormat } from '../../formats/game-format';
import { packSavedRun, readExport, readSavedRun, writeExport } from '../../formats/saves';
import { gameNamed } from '../../sim/registry';
import { download } from '../files/dialogs';
import { loadGames } from '../games';
import type { Shell } from '../shell';

/** Downloads everything that the game has stored. */
export async function exportSaves(shell: Shell): Promise<void> {
  const { preferences, progress, vault } = shell;
  const games = await loadGames();
  shell.runs.checkpoint();
  const runs = games.flatMap(({ format }) => progress.savedRuns(format)).map(packSavedRun);
  const records = progress.records();
  const text = writeExport({
    settings: preferences.settings.value,
    records,
    runs,
    trophies: progress.trophies(),
    library: shell.library.all(),
    keptAside: vault.keptAside(),
  });
  download('shadow-bounce-save.json', text);
}

/** Takes in a parsed export: its settings and runs replace ours, and its scores and boards join ours. All or nothing. */
export async function importSaves(shell: Shell, value: unknown): Promise<void> {
  const { settings, records, runs, trophies, library, keptAside } = readExport(value);
  const games = await loadGames();
  const formatOf = (name: string): GameFormat => gameNamed(games, name).format;
  const checked = runs.map((run) => readSavedRun(run, formatOf));
  // Leaving the current run saves it, so that comes before the imported runs are stored.
  shell.runs.showTitle();
  shell.preferences.change(settings);
  shell.progress.addRecords(records);
  shell.progress.addTrophies(trophies);
  for (const saved of checked) shell.progress.storeRun(formatOf(saved.run.game), saved);
  for (const draft of library) shell.library.adopt(draft);
  for (const text of Object.values(keptAside)) shell.vault.keepAside(text);
  shell.runs.reloadStored();
  shell.notices.post({
    topic: 'files',
    tone: 'note',
    heading: 'The save file was imported',
    details: [],
    seconds: 5,
  });
}
