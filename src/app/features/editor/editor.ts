import { computed, effect, type Signal, signal } from '@preact/signals';
import type { BoardSet } from '../../../formats/board-set';
import { isContest } from '../../../formats/game-format';
import { readAll } from '../../../formats/refusal';
import type { Draft } from '../../../formats/saves';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { Picture } from '../../../render/renderer';
import type { GameTypes } from '../../../rules/contract';
import { fetched } from '../../services/fetched';
import { type BoardFile, download } from '../../services/file-dialogs';
import { SetStore } from '../../services/storage/sets';
import type { Uses } from '../../session/parts';
import { boardTitle } from '../../text/words';
import { reportWarnings } from '../files/warnings';
import { fileNameOf, readForEditing } from './board-files';
import { EditorClipboard } from './clipboard';
import { Drafts } from './drafts';
import { History } from './history';
import type { BoardTools, EditorPlugin } from './plugin';
import { Sets } from './sets';
import { Viewport } from './viewport';

type Board = GameTypes['board'];

/** The parts that the editor and its screens use. */
export type EditorParts = Uses<'screens' | 'runs' | 'notices' | 'library' | 'saves' | 'tasks' | 'features'>;

/** The board being edited. */
interface Open {
  readonly history: History<Board>;
  readonly tools: BoardTools;
  readonly viewport: Viewport;
  readonly stopSaving: () => void;
}

const TOPIC = 'editor';

/** The editor of one game's boards. It keeps the open board saved in the library, and tries it out. */
export class Editor {
  readonly mode: Signal<string>;
  readonly open: Signal<Open>;
  readonly drafts: Drafts;
  readonly sets: Sets;
  readonly clipboard: EditorClipboard;
  readonly picture = computed((): Picture => {
    const { tools, viewport } = this.open.value;
    return { ...tools.picture.value, framing: viewport.framing.value };
  });
  /** The open board as this tab last read or wrote it in the library, if it is there yet. */
  private kept: Draft | null = null;

  constructor(
    readonly parts: EditorParts,
    private readonly plugin: EditorPlugin,
  ) {
    this.mode = signal(parts.screens.game.format.modes[0]);
    this.drafts = new Drafts(parts.library, parts.screens.game.format.name);
    this.sets = new Sets(new SetStore(parts.saves), parts.screens.game.format.name);
    this.clipboard = new EditorClipboard(parts.notices);
    this.open = signal(this.lay(plugin.blank()));
    const [latest] = this.drafts.all();
    if (latest) this.openDraft(latest);
  }

  /** The open board. */
  get board(): Board {
    return this.open.value.history.present.value;
  }

  /** Switches between editing and a trial. */
  toggle(): void {
    const { runs, screens } = this.parts;
    if (!screens.isEditing.value) {
      screens.returnToEditor();
      return;
    }
    this.open.value.tools.cancel();
    this.attempt(msg('This board cannot be played yet'), async () => {
      const board = await this.playable(this.board);
      if (this.isOpen) runs.tryOut({ mode: this.mode.value, boards: [board] });
    });
  }

  /** Takes board files into the library. */
  async import(files: readonly BoardFile[]): Promise<void> {
    const read = await fetched(this.parts.screens.game.format.loadReader());
    const readings = await readAll(files, async (file) => readForEditing(file, read, this.plugin));
    if (!this.parts.screens.isEditing.value) this.toggle();
    this.add(readings.map(({ board }) => board));
    reportWarnings(this.parts.notices, readings);
  }

  /** Stops saving the open board, and ends any work on it. */
  close(): void {
    const { tools, stopSaving } = this.open.value;
    stopSaving();
    tools.close?.();
  }

  /** The board that a draft holds. Throws a `Refusal` if it is damaged. */
  boardOf({ name, text }: Draft): Board {
    return this.plugin.parse(name, text);
  }

  /** The mode that a draft is made for. */
  modeOf(draft: Draft): string {
    return this.modes.find((mode) => mode === draft.mode) ?? this.parts.screens.game.format.modes[0];
  }

  /** Opens a board of the library. */
  openDraft(draft: Draft): void {
    this.attempt(msg('{name} did not open', { name: draft.name }), () =>
      this.replace(this.boardOf(draft), draft),
    );
  }

  /** Opens an empty board, which joins the library at its first change. */
  startBlank(): void {
    this.replace(this.plugin.blank(), null);
  }

  /** The modes that a board can be made for. */
  get modes(): string[] {
    const { format } = this.parts.screens.game;
    return format.modes.filter((mode) => !isContest(format, mode));
  }

  /** Chooses the open board's mode. */
  chooseMode(mode: string): void {
    this.mode.value = mode;
    if (this.kept) this.keep(this.board);
  }

  /** Adds boards to the library, opens the first, and gives their drafts in order. */
  add(boards: readonly Board[], mode = this.mode.value): Draft[] {
    const drafts = boards
      .toReversed()
      .map((board) => this.save(board, mode))
      .reverse();
    // Only what its file holds is kept, so that the board is the same after a reload.
    if (drafts[0]) this.replace(this.boardOf(drafts[0]), drafts[0]);
    return drafts;
  }

  /** Adds a copy of a built-in board. Its words are put in the player's language once, and are then their own. */
  remix(board: Board, mode: string): void {
    const name = t('{board} remix', { board: boardTitle(this.parts.screens.game.format, board) });
    this.add([{ ...(this.plugin.translate?.(board) ?? board), name }], mode);
  }

  /** Adds a set's boards to the library, and the set too unless it is only one board. */
  addSet({ title, author, mode, tuning, boards }: BoardSet): void {
    const ids = this.add(boards, mode).map(({ id }) => id);
    if (ids.length === 1 && !(title || author || tuning)) return;
    this.sets.choose();
    this.sets.change({ title, author, mode, tuning: tuning && { ...tuning }, boards: ids });
  }

  /** Deletes a board of the library, and offers to bring it back. */
  remove(draft: Draft): void {
    const { notices } = this.parts;
    const topic = `deleted ${draft.id}`;
    const wasOpen = draft.id === this.kept?.id;
    const undo = (): void => {
      this.drafts.put(draft);
      if (wasOpen && !this.kept && this.isOpen) this.openDraft(draft);
      notices.dismiss(topic);
    };
    this.drafts.remove(draft);
    if (wasOpen) this.startBlank();
    notices.note(topic, msg('Deleted {name}', { name: draft.name }), {
      action: { label: msg('Undo'), onPress: undo },
    });
  }

  /** Downloads the open board as a file named after it, and warns if the game would not play that. */
  export(): void {
    const { board } = this;
    download(fileNameOf(board), this.plugin.write(board), 'text/csv');
    this.attempt(msg('Exported, but it will not play yet'), () => this.playable(board));
  }

  /** The board, if the game's own reader takes its file. Otherwise it throws that reader's `Refusal`. */
  async playable(board: Board): Promise<Board> {
    const read = await fetched(this.parts.screens.game.format.loadReader());
    read(board.name, new TextEncoder().encode(this.plugin.write(board)));
    return board;
  }

  /** Whether it is still the page's editor. */
  get isOpen(): boolean {
    return this.parts.screens.editor.value?.picture === this.picture;
  }

  /** Does something that may be refused, and shows any refusal under `heading`. */
  private attempt(heading: Translatable, task: () => unknown): void {
    void this.parts.notices.attempt(TOPIC, heading, task);
  }

  private replace(board: Board, kept: Draft | null): void {
    this.close();
    this.kept = kept;
    if (kept) this.mode.value = this.modeOf(kept);
    this.open.value = this.lay(board);
  }

  private lay(first: Board): Open {
    const history = new History(first);
    let saved = first;
    const stopSaving = effect(() => {
      const board = history.present.value;
      if (board !== saved) this.keep(board);
      saved = board;
    });
    const { mode, clipboard } = this;
    const viewport = new Viewport();
    const tools = this.plugin.tools({ history, mode, clipboard, viewport, notices: this.parts.notices });
    return { history, stopSaving, tools, viewport };
  }

  /** Saves the open board. If another tab has changed it meanwhile, that one stays and this one becomes a copy. */
  private keep(board: Board): void {
    const { library, notices } = this.parts;
    if (this.kept && library.holdsOtherThan(this.kept)) {
      this.kept = null;
      const details = [msg('The library now has both versions.')];
      notices.note(TOPIC, msg('Another tab has changed {name}', { name: board.name }), { details });
    }
    this.kept = this.save(board, this.mode.peek(), this.kept?.id);
  }

  private save(board: Board, mode: string, id?: string): Draft {
    return this.drafts.save({ mode, name: board.name, text: this.plugin.write(board) }, id);
  }
}
