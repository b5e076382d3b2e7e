import { readLooseBoard } from '../../../../formats/shadow-bounce/board-file';
import { writeExactPegs } from '../../../../formats/shadow-bounce/exact-form';
import { LONGEST_SETTING, writeSettings } from '../../../../formats/shadow-bounce/settings';
import type { Board, BoardSettings } from '../../../../rules/shadow-bounce/board';
import { isNamedByFile } from '../../../features/editor/board-files';
import { WORLDS } from '../adventure/worlds';

/** A board as its file. One with no settings is bare pegs, unless the file's name could not give its own. */
export function writeBoard(board: Board): string {
  const { name, pegs } = board;
  const isNeeded = writeSettings(settingsOf(board)) !== '' || !isNamedByFile(board);
  const isStated = isNeeded && name.trim() !== '' && [...name].length <= LONGEST_SETTING;
  return writeSettings({ ...settingsOf(board), name: isStated ? name : undefined }) + writeExactPegs(pegs);
}

/** The board in some text, under a name that no `# name:` line overrules. Throws a `Refusal` if it is damaged. */
export function parseBoard(name: string, text: string): Board {
  return { ...readLooseBoard(name, new TextEncoder().encode(text)).board, name };
}

/** A board with other settings, just as its file would give them back. An undefined one is taken away. */
export function withSettings(board: Board, changes: BoardSettings): Board {
  return { ...parseBoard(board.name, writeSettings({ ...settingsOf(board), ...changes })), pegs: board.pegs };
}

/** What a board says of itself beside its name. A file has no world, so that becomes its scene. */
export function settingsOf({ name: _name, pegs: _pegs, world = -1, ...settings }: Board): BoardSettings {
  return { ...settings, scene: settings.scene ?? WORLDS[world]?.scene };
}
