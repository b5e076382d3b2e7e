import { type BoardSet, checkSet, SET_SUBJECT, SET_VERSION } from '../../../formats/board-set';
import { readAll } from '../../../formats/refusal';
import type { Draft } from '../../../formats/saves';
import type { Editor } from './editor';

/** The boards of the set in hand, in order. */
export function draftsInSet({ sets, drafts }: Editor): Draft[] {
  return sets.among(drafts.all());
}

/** The mode of the set in hand. Until one is chosen, it is that of its first board. */
export function modeOfSet(editor: Editor): string {
  const { modes } = editor.parts.screens.game.format;
  const chosen = editor.sets.current.mode;
  const [first] = draftsInSet(editor);
  return modes.find((mode) => mode === chosen) ?? (first ? editor.modeOf(first) : editor.mode.value);
}

/** The set in hand, as it would be played. Throws a `Refusal` if it would not play. */
export async function playableSet(editor: Editor): Promise<BoardSet> {
  const { format } = editor.parts.screens.game;
  const { game, title, author, tuning } = editor.sets.current;
  const mode = modeOfSet(editor);
  const boards = await readAll(draftsInSet(editor), async (draft) => editor.playable(editor.boardOf(draft)));
  return checkSet(
    SET_SUBJECT,
    { version: SET_VERSION, game, title, author, mode, tuning, boards },
    () => format,
  );
}

/** The open board, as a set of one. Throws a `Refusal` if it would not play. */
export async function playableBoard(editor: Editor): Promise<BoardSet> {
  const game = editor.parts.screens.game.format.name;
  return { game, mode: editor.mode.value, boards: [await editor.playable(editor.board)] };
}
