import { batch, computed, signal } from '@preact/signals';
import { Refusal } from '../../../../formats/refusal';
import { extrasFault } from '../../../../formats/shadow-bounce/peg-faults';
import type { PegType } from '../../../../formats/shadow-bounce/type-names';
import type { Board, BoardPeg, Course } from '../../../../rules/shadow-bounce/board';
import { isMoving } from '../../../../rules/shadow-bounce/motion';
import { add, distance, subtract, type Vector } from '../../../../rules/vector';
import type { BoardDocument } from '../../../features/editor/plugin';
import { added, changed, type Layout, mirrored, moved, pasted, pegAt, pegsInBox, removed } from './edits';
import { retyped, turnedTo } from './extras';
import { editedWithTwins, type PegEdit, pastedWithTwins, withTwins } from './mirror';
import { type Pattern, placements, type ToolShape } from './shapes';

/** What a press on the field does. */
export type ToolName = 'select' | ToolShape;

/** The author's choices of tool and options. */
export interface Setting extends Pattern {
  readonly tool: ToolName;
  readonly type: PegType;
  readonly isSnapping: boolean;
  readonly isMirroring: boolean;
  /** Whether bricks are turned to follow the figure that lays them. */
  readonly isTurning: boolean;
  /** What Slide and Orbit give. */
  readonly course: Course;
}

/** The side of the squares that places snap to. */
export const SNAP = 16;

const FIRST_SETTING: Setting = {
  tool: 'peg',
  type: { colour: 'blue', shape: 'round' },
  isSnapping: true,
  isMirroring: false,
  isTurning: false,
  course: { x: 64, y: 0, seconds: 6 },
  spacing: 48,
  bend: 120,
  isStaggered: true,
};
/** A press has to move this far to be a drag, so that a click does not snap a peg out of place. */
const DRAG_THRESHOLD = 4;

/** A peg board being worked on: its selection, the tool in hand, and the gesture under way. */
export class PegEditState {
  readonly setting = signal(FIRST_SETTING);
  /** The corners of the box being dragged out, if any. */
  readonly box = signal<readonly [Vector, Vector] | null>(null);
  /** The selection, and the pegs in which it was made. It lapses if an undo changes their number. */
  private readonly selection = signal<Layout>({ pegs: [], chosen: [] });
  readonly layout = computed((): Layout => {
    const { pegs } = this.document.history.shown.value;
    const selection = this.selection.value;
    return selection.pegs.length === pegs.length ? { pegs, chosen: selection.chosen } : { pegs, chosen: [] };
  });
  private gesture: { readonly before: Layout; follow(at: Vector): Layout } | null = null;

  constructor(readonly document: BoardDocument<Board>) {}

  /** Changes some of the setting. */
  set(changes: Partial<Setting>): void {
    this.setting.value = { ...this.setting.value, ...changes };
  }

  /** Selects pegs. */
  choose(chosen: readonly number[]): void {
    this.selection.value = { pegs: this.layout.value.pegs, chosen };
  }

  /** Makes an edit, as one step of the history. */
  edit(change: (layout: Layout) => Layout): void {
    this.show(() => change(this.layout.value));
    this.document.history.commit(this.document.history.shown.value);
  }

  /** Makes an edit to the selection and, when mirroring, its mirror image to the twins. */
  editBothSides(change: PegEdit): void {
    this.edit((layout) => this.onBothSides(layout, change));
  }

  /** The selection, and when mirroring its twins too: what is copied, cut and deleted. */
  get affected(): Layout {
    return this.setting.value.isMirroring ? withTwins(this.layout.value) : this.layout.value;
  }

  /** Deletes the selection. */
  remove(): void {
    this.edit(() => removed(this.affected));
  }

  /** Moves the selection. */
  nudge(by: Vector): void {
    this.editBothSides((layout) => moved(layout, by));
  }

  /** Adds copies of pegs where they are, or if any spot is taken, a little down and to the right. */
  addCopies(copies: readonly BoardPeg[]): void {
    const paste = this.setting.value.isMirroring ? pastedWithTwins : pasted;
    this.edit((layout) => paste(layout, copies, (loose) => moved(loose, { x: SNAP, y: SNAP })));
  }

  /** Takes up a type of peg, and gives it to the selection if that is the tool in hand. */
  takeType(type: PegType): void {
    this.set({ type });
    if (this.setting.value.tool === 'select')
      this.editBothSides((layout) => changed(layout, (peg) => retyped(peg, type)));
  }

  /** Begins a gesture with the tool in hand. */
  press(at: Vector, isAdding: boolean): void {
    const before = this.layout.value;
    const { tool } = this.setting.value;
    const hit = pegAt(before.pegs, at);
    let follow: (to: Vector) => Layout;
    if (tool !== 'select') follow = (to) => this.laid(before, tool, at, to);
    else if (hit === undefined) follow = this.boxing(before, at, isAdding);
    else follow = this.moving(before, hit, at, isAdding);
    this.gesture = { before, follow };
    this.drag(at);
  }

  /** Follows the gesture. */
  drag(at: Vector): void {
    const { gesture } = this;
    if (gesture) this.show(() => gesture.follow(at));
  }

  /** Ends the gesture, as one step of the history. */
  release(): void {
    this.gesture = null;
    this.box.value = null;
    this.document.history.commit(this.document.history.shown.value);
  }

  /** Drops the gesture, and gives whether there was one. */
  cancel(): boolean {
    const { gesture } = this;
    this.gesture = null;
    this.box.value = null;
    this.document.history.preview.value = null;
    if (gesture) this.selection.value = gesture.before;
    return gesture !== null;
  }

  private boxing(before: Layout, from: Vector, isAdding: boolean): (to: Vector) => Layout {
    return (to) => {
      this.box.value = [from, to];
      return {
        ...before,
        chosen: [...new Set([...(isAdding ? before.chosen : []), ...pegsInBox(before.pegs, from, to)])],
      };
    };
  }

  private moving(
    { pegs, chosen }: Layout,
    hit: number,
    from: Vector,
    isAdding: boolean,
  ): (to: Vector) => Layout {
    const others = chosen.filter((id) => id !== hit);
    if (isAdding) return () => ({ pegs, chosen: chosen.includes(hit) ? others : [...chosen, hit] });
    const held = { pegs, chosen: chosen.includes(hit) ? chosen : [hit] };
    const anchor = pegs[hit] ?? from;
    let isDragging = false;
    return (to) => {
      isDragging ||= distance(from, to) >= DRAG_THRESHOLD;
      const by = subtract(this.snapped(add(anchor, subtract(to, from))), anchor);
      return isDragging ? this.onBothSides(held, (layout) => moved(layout, by), hit) : held;
    };
  }

  private laid(before: Layout, shape: ToolShape, from: Vector, to: Vector): Layout {
    const setting = this.setting.value;
    const pegs = placements(shape, this.snapped(from), this.snapped(to), setting).map(({ x, y, heading }) =>
      turnedTo({ ...setting.type, x, y }, setting.isTurning ? heading : 0),
    );
    return added(before, setting.isMirroring ? [...pegs, ...pegs.map((peg) => mirrored(peg))] : pegs);
  }

  private snapped({ x, y }: Vector): Vector {
    const unit = this.setting.value.isSnapping ? SNAP : 1;
    return { x: Math.round(x / unit) * unit, y: Math.round(y / unit) * unit };
  }

  private onBothSides(layout: Layout, change: PegEdit, held?: number): Layout {
    return this.setting.value.isMirroring ? editedWithTwins(layout, change, held) : change(layout);
  }

  /** Shows a layout as the history's preview, or says why there can be none. */
  private show(make: () => Layout): void {
    const { history, notices } = this.document;
    try {
      const layout = make();
      checkExtras(layout.pegs);
      batch(() => {
        const board = history.present.value;
        history.preview.value = layout.pegs === board.pegs ? null : { ...board, pegs: layout.pegs };
        this.selection.value = layout;
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.error('editor', 'Nothing was changed', error.faults);
    }
  }
}

/** A board is kept as the text of its file, so an edit must not make one that the reader would refuse. */
function checkExtras(pegs: readonly BoardPeg[]): void {
  const fault = pegs.filter(isMoving).map(extrasFault).find(Boolean);
  if (fault) throw new Refusal([`The board would not load again: ${fault}`]);
}
