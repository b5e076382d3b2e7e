import type { BoardReader, BoardReading } from '../../../formats/game-format';
import { Refusal } from '../../../formats/refusal';
import { boardName } from '../../../formats/text';
import { msg } from '../../../i18n/translatable';
import type { BoardFile } from '../../services/file-dialogs';
import { safeFileName } from '../../services/file-dialogs';
import type { EditorPlugin } from './plugin';

const PLAIN_FILE = 'board.csv';
/** File names that a browser changes as it saves them: hidden ones, Windows's devices, and some characters. */
const CHANGED_ON_SAVING = /^\.|[~\p{Cf}]|^(?:con|prn|aux|nul|com\d|lpt\d)\./iu;

/** The name of the file that a board is exported as. */
export function fileNameOf({ name }: { readonly name: string }): string {
  const stem = safeFileName(name);
  return stem ? `${stem}.csv` : PLAIN_FILE;
}

/** Whether the name of a board's exported file gives back the board's own. */
export function isNamedByFile(board: { readonly name: string }): boolean {
  const file = fileNameOf(board);
  return boardName(file) === board.name && !CHANGED_ON_SAVING.test(file);
}

/** Reads a file with the game's reader. A board that is sound but not playable yet loads too, with a warning. */
export function readForEditing<Board>(
  { name, bytes }: BoardFile,
  readPlayable: BoardReader<Board>,
  plugin: EditorPlugin<Board>,
): BoardReading<Board> {
  try {
    return readPlayable(name, bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { board, warnings } = plugin.readDraft(name, bytes);
    // Under a plain name, all that is written came from the file's text.
    const isOtherText = bytes.length > 0 && plugin.write(plugin.readDraft(PLAIN_FILE, bytes).board) === '';
    if (isOtherText) throw error;
    return {
      board,
      warnings: [...error.words.map((fault) => msg('It will not play yet. {fault}', { fault })), ...warnings],
    };
  }
}
