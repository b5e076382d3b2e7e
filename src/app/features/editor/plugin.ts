import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BoardReader } from '../../../formats/game-format';
import type { Picture } from '../../../render/renderer';
import type { GameTypes } from '../../../rules/contract';
import type { Vector } from '../../../rules/vector';
import type { Notices } from '../../services/notices';
import type { ClipboardTarget, EditorClipboard } from './clipboard';
import type { History } from './history';
import type { Viewport } from './viewport';

/** The board that is open in the editor, with its history. */
export interface BoardDocument<Board> {
  readonly history: History<Board>;
  /** The mode in which the board is tried, judged and shared. */
  readonly mode: ReadonlySignal<string>;
  readonly notices: Notices;
  readonly clipboard: EditorClipboard;
  readonly viewport: Viewport;
}

/** The tools for one open board. A finger, a mouse and the keyboard's cursor all press, drag and let go. */
export interface BoardTools extends ClipboardTarget {
  readonly picture: ReadonlySignal<Omit<Picture, 'framing'>>;
  /** The place that zooming by a button or a key centres on. */
  readonly subject?: Vector | null;
  /** How far an arrow key moves the keyboard's cursor. */
  readonly stride: Vector;
  /** `isAdding` is Shift being down. */
  press(at: Vector, isAdding: boolean): void;
  drag(at: Vector): void;
  release(): void;
  /** Takes the place that a mouse or the cursor rests on, or null when it has left. */
  point?(at: Vector | null): void;
  /** Drops a press that is under way. Gives whether there was one. */
  cancel(): boolean;
  /** Takes a key such as `delete`, `mod+d` or `shift+arrowleft`. Gives whether it was used. */
  key(chord: string): boolean;
  /** The controls beside the field, and anything over it. */
  panel(): JSX.Element;
  overlay(): JSX.Element | null;
  close?(): void;
}

/** What the editor needs to know about one game's boards. */
export interface EditorPlugin<Board = GameTypes['board']> {
  /** An empty board, named in the player's language. */
  blank(): Board;
  /** A built-in board with any words that it has beside its name in the player's language. */
  translate?(board: Board): Board;
  /** The board as its file. */
  write(board: Board): string;
  /** The inverse of `write`, for a board that need not be playable. It has `name`, whatever the text says. Throws a `Refusal` if it is damaged. */
  parse(name: string, text: string): Board;
  /** Reads a file as the game does, but takes a board that is not playable yet. */
  readonly readDraft: BoardReader<Board>;
  tools(document: BoardDocument<Board>): BoardTools;
}
