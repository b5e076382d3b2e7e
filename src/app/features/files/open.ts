import { isSet, SET_ENDING } from '../../../formats/board-set';
import { checkJsonSize, parseJson } from '../../../formats/json';
import { readAll, refuse } from '../../../formats/refusal';
import { isExport } from '../../../formats/saves';
import { checkBoardSize, decodeText } from '../../../formats/text';
import { isTuning } from '../../../formats/tuning';
import { msg } from '../../../i18n/translatable';
import { fetchBoards, fetched } from '../../services/fetched';
import type { BoardFile } from '../../services/file-dialogs';
import type { Uses } from '../../session/parts';
import { offerTuning } from '../lab/tuning-offer';
import { importSaves, type TransferParts } from './transfer';
import { reportWarnings } from './warnings';

type FileParts = TransferParts & Uses<'screens' | 'features' | 'isLabOpen'>;

const TOPIC = 'files';
const SUBJECT = msg('The file');

/** Opens boards, a set, a replay, a tuning or a save file, whichever they are. If any is refused, nothing changes. */
export async function openFiles(parts: FileParts, files: readonly File[]): Promise<void> {
  const { notices } = parts;
  const [first] = files;
  if (!first) return;
  if (files.length === 1 && (await isJson(first))) {
    await notices.attempt(TOPIC, msg('{name} was not opened', { name: first.name }), () =>
      openJson(parts, first),
    );
  } else {
    await notices.attempt(TOPIC, msg('No boards were loaded'), () => playBoards(parts, files));
  }
}

async function isJson(file: File): Promise<boolean> {
  const opening = await file
    .slice(0, 16)
    .text()
    .catch(() => '');
  return /\.json$/i.test(file.name) || opening.trimStart().startsWith('{');
}

async function openJson(parts: FileParts, file: File): Promise<void> {
  checkJsonSize(SUBJECT, file.size);
  const text = decodeText(await readBytes(file));
  const value = parseJson(SUBJECT, text);
  if (isExport(value)) await importSaves(parts, value);
  else if (isSet(value)) await (await fetched(import('../editor/open-editor'))).openSetFile(parts, text);
  else if (isTuning(value, await parts.games.formats())) await offerTuning(parts, text);
  else await (await fetched(import('../replays/replays'))).offerReplay(parts, text);
}

/** Plays boards in the order of their names, in the mode that the first is for, or else that of the run in hand. The editor, if it is open, takes them. */
async function playBoards({ screens, runs, notices }: FileParts, files: readonly File[]): Promise<void> {
  const ordered = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const load = async (file: File): Promise<BoardFile> => {
    if (file.name.endsWith(SET_ENDING))
      throw refuse(file.name, [{ message: msg('this is a set, among other files; open it on its own.') }]);
    checkBoardSize(file.name, file.size);
    return { name: file.name, bytes: await readBytes(file) };
  };
  const editor = screens.editor.value;
  if (editor) return editor.import(await readAll(ordered, load));
  const read = await fetched(screens.game.format.loadReader());
  const readings = await readAll(ordered, async (file) => read(file.name, (await load(file)).bytes));
  const boards = readings.map(({ board }) => board);
  const mode = (boards[0] && screens.game.format.modeFor?.(boards[0])) ?? screens.recording?.setup.mode;
  if (mode) await fetchBoards(screens.game.format, [mode]);
  runs.play({ mode, boards });
  runs.offerSaved();
  reportWarnings(notices, readings);
}

async function readBytes(file: File): Promise<Uint8Array> {
  const contents = await file.arrayBuffer().catch(() => {
    throw refuse(file.name, [{ message: msg('it could not be read; expected a file, not a folder.') }]);
  });
  return new Uint8Array(contents);
}
