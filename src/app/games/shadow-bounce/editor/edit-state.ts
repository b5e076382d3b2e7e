import { batch, computed, signal } from '@preact/signals';
import { Refusal } from '../../../../formats/refusal';
import type { PegType } from '../../../../formats/shadow-bounce/type-names';
import { msg } from '../../../../i18n/translatable';
import type { Board, BoardPeg } from '../../../../rules/shadow-bounce/board';
import { prism } from '../../../../rules/shadow-bounce/kinds/prism';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import type { Vector } from '../../../../rules/vector';
import type { BoardDocument } from '../../../features/editor/plugin';
import { asRead } from './as-read';
import { changed, chosenPegs, type Layout, moved, pasted, removed } from './edits';
import { retyped } from './extras';
import { type Gesture, gestureFor, type Outcome } from './gestures';
import { chosenLight } from './light';
import { editedWithTwins, type PegEdit, pastedWithTwins, withTwins } from './mirror';
import { brushOf, FIRST_SETTING, SNAP, type ToolSetting } from './tool-setting';

/** A change to one peg. */
export type PegChange = (peg: BoardPeg) => BoardPeg;

/** A peg board being worked on: its selection, the tool in hand, and the gesture under way. */
export class PegEditState {
  readonly setting = signal(FIRST_SETTING);
  /** The corners of the box being dragged out, if any. */
  readonly box = signal<Outcome['box']>(undefined);
  /** The selection, and the pegs in which it was made. It lapses if an undo changes their number. */
  private readonly selection = signal<Layout>({ pegs: [], chosen: [] });
  readonly layout = computed((): Layout => {
    const { pegs } = this.document.history.shown.value;
    const selection = this.selection.value;
    return selection.pegs.length === pegs.length ? { pegs, chosen: selection.chosen } : { pegs, chosen: [] };
  });
  /** The prism whose beam the selection shows. */
  readonly prism = computed(() => {
    const peg = this.layout.value.pegs[chosenLight(this.layout.value) ?? -1];
    return peg && kindOf(peg) === prism ? peg : undefined;
  });
  private gesture: { readonly before: Layout; readonly follow: Gesture } | null = null;

  constructor(readonly document: BoardDocument<Board>) {}

  /** Whether the tool in hand is Select. */
  get isSelecting(): boolean {
    return this.setting.value.tool === 'select';
  }

  /** The selection, and when mirroring its twins too: what is copied, cut and deleted. */
  get affected(): Layout {
    return this.setting.value.isMirroring ? withTwins(this.layout.value) : this.layout.value;
  }

  /** What a copy takes. It is in file order, however it was selected, since a rope runs in that. */
  get copies(): BoardPeg[] {
    const { pegs, chosen } = this.affected;
    return chosenPegs({ pegs, chosen: chosen.toSorted((a, b) => a - b) });
  }

  /** What `restyle` changes: with Select the selection, and with any other tool the peg that it lays. */
  get styled(): BoardPeg[] {
    return this.isSelecting ? chosenPegs(this.layout.value) : [brushOf(this.setting.value)];
  }

  /** Changes some of the setting. */
  set(changes: Partial<ToolSetting>): void {
    this.setting.value = { ...this.setting.value, ...changes };
  }

  /** Selects pegs, and takes up Select. */
  choose(chosen: readonly number[]): void {
    this.selection.value = { pegs: this.layout.value.pegs, chosen };
    if (chosen.length > 0) this.set({ tool: 'select' });
  }

  /** Makes an edit, as one step of the history. */
  edit(change: (layout: Layout) => Layout): void {
    this.attempt(() => this.show(change(this.layout.value)));
    this.document.history.commit(this.document.history.shown.value);
  }

  /** Makes an edit in place of the last one from the same box, so that all that is typed there is one step. */
  revise(change: PegEdit): void {
    const { chosen } = this.layout.value;
    this.document.history.revise((board) => {
      const pegs = this.attempt(() => asRead(change({ pegs: board.pegs, chosen }).pegs, board.pegs));
      return pegs ? { ...board, pegs } : board;
    });
  }

  /** An edit that, when mirroring, is also made in mirror image to the twins. */
  onBothSides(change: PegEdit): PegEdit {
    return this.setting.value.isMirroring ? (layout) => editedWithTwins(layout, change) : change;
  }

  /** Changes each peg of `styled`. `how` is `revise` for a value that is being typed. */
  restyle(change: PegChange, how: 'edit' | 'revise' = 'edit'): void {
    if (this.isSelecting) this[how](this.onBothSides((layout) => changed(layout, change)));
    else this.set({ brush: change(brushOf(this.setting.value)) });
  }

  /** Takes up a type of peg, and gives it to the selection if Select is the tool in hand. */
  takeType(type: PegType): void {
    this.set({ brush: retyped(this.setting.value.brush, type) });
    if (this.isSelecting) this.restyle((peg) => retyped(peg, type));
  }

  /** Deletes the selection. */
  remove(): void {
    this.edit(() => removed(this.affected));
  }

  /** Moves the selection. */
  nudge(by: Vector): void {
    this.edit(this.onBothSides((layout) => moved(layout, by)));
  }

  /** Adds copies of pegs where they are, or if any spot is taken, a little down and to the right. */
  addCopies(copies: readonly BoardPeg[]): void {
    const paste = this.setting.value.isMirroring ? pastedWithTwins : pasted;
    this.edit((layout) => paste(layout, copies, (loose) => moved(loose, { x: SNAP, y: SNAP })));
  }

  /** Begins a gesture with the tool in hand. */
  press(at: Vector, isShifted: boolean): void {
    const [before, setting] = [this.layout.value, this.setting.value];
    const isAdding = isShifted || setting.isAdding;
    const zoom = this.document.viewport.zoom.value;
    this.gesture = {
      before,
      follow: gestureFor({ at, isAdding, before, setting, zoom, prism: this.prism.value }),
    };
    this.drag(at);
  }

  /** Follows the gesture. While that is refused, the board is as it was. */
  drag(at: Vector): void {
    const { gesture } = this;
    if (!gesture) return;
    const outcome = this.attempt(() => {
      const made = gesture.follow(at);
      this.show(made.layout);
      return made;
    });
    if (!outcome) this.show(gesture.before);
    this.box.value = outcome?.box;
    if (outcome?.strikeDegrees !== undefined) this.set({ strikeDegrees: outcome.strikeDegrees });
  }

  /** Ends the gesture, as one step of the history. */
  release(): void {
    this.gesture = null;
    this.box.value = undefined;
    this.document.history.commit(this.document.history.shown.value);
  }

  /** Drops the gesture, and gives whether there was one. */
  cancel(): boolean {
    const { gesture } = this;
    this.gesture = null;
    this.box.value = undefined;
    this.document.history.preview.value = null;
    if (gesture) this.selection.value = gesture.before;
    return gesture !== null;
  }

  /** Shows a layout as the history's preview. */
  private show(layout: Layout): void {
    const { history } = this.document;
    const board = history.present.value;
    const pegs = asRead(layout.pegs, board.pegs);
    batch(() => {
      history.preview.value = pegs === board.pegs ? null : { ...board, pegs };
      this.selection.value = layout;
    });
  }

  /** Does something that may be refused, and says why if it is. */
  private attempt<Result>(task: () => Result): Result | undefined {
    try {
      return task();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.document.notices.error('editor', msg('Nothing was changed'), error.words);
      return undefined;
    }
  }
}
