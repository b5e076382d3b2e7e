import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { radiusOf } from '../../../../rules/shapes';
import { RADIANS_PER_DEGREE } from '../../../../rules/trigonometry';
import { add, addScaled, distance, subtract, type Vector } from '../../../../rules/vector';
import { hungFrom } from './cords';
import { added, changed, type Layout, moved } from './edits';
import { pegsLaid } from './laying';
import { strikeNormal } from './light';
import { editedWithTwins, type PegEdit, withImages } from './mirror';
import { anchorAt, pegAt, pegsInBox } from './picking';
import { SNAP, snapped, type ToolSetting } from './tool-setting';

/** A press on the field, and how things stood. */
export interface Press {
  readonly at: Vector;
  /** Whether it adds to the selection. */
  readonly isAdding: boolean;
  readonly before: Layout;
  readonly setting: ToolSetting;
  readonly zoom: number;
  /** The prism whose beam is shown, if any. */
  readonly prism: BoardPeg | undefined;
}

/** What a gesture has made by some point of its drag. */
export interface Outcome {
  readonly layout: Layout;
  /** The corners of a selection box. */
  readonly box?: readonly [Vector, Vector];
  readonly strikeDegrees?: number;
}

/** Gives the outcome of a drag to a point. */
export type Gesture = (to: Vector) => Outcome;

/** By how much a press may miss, in pixels of the field when it is all in view. */
export const GRAB_MARGIN = { peg: 6, handle: 28 };
/** A press has to move this far to be a drag, so that a click does not snap a peg out of place. */
const DRAG_THRESHOLD = 4;
const STRIKE_HANDLE_GAP = 44;

/** The gesture that a press begins, with the tool in hand. */
export function gestureFor(press: Press): Gesture {
  const { at, before, setting, zoom, prism } = press;
  const { tool } = setting;
  if (tool !== 'select')
    return (to) => {
      const laid = added(before, pegsLaid(tool, snapped(at, setting), snapped(to, setting), setting));
      return { layout: setting.isMirroring ? withImages(laid) : laid };
    };
  const hit = pegAt(before.pegs, at, GRAB_MARGIN.peg / zoom);
  // A handle is drawn over the pegs, so a press right on it takes it.
  const reach = (hit === undefined ? GRAB_MARGIN.handle : GRAB_MARGIN.handle / 3) / zoom;
  if (prism && distance(at, strikeHandle(prism, setting.strikeDegrees)) <= reach)
    return aiming(before, prism);
  const anchor = anchorAt(before.pegs, at, reach);
  if (anchor !== undefined) return anchoring(press, anchor);
  return hit === undefined ? boxing(press) : moving(press, hit);
}

/** Where the handle is that chooses from which side a prism is struck. */
export function strikeHandle(prism: BoardPeg, degrees: number): Vector {
  return addScaled(prism, strikeNormal(degrees), radiusOf(pegShape(prism)) + STRIKE_HANDLE_GAP);
}

function aiming(layout: Layout, prism: Vector): Gesture {
  return ({ x, y }) => ({
    layout,
    strikeDegrees: Math.round(Math.atan2(x - prism.x, prism.y - y) / RADIANS_PER_DEGREE),
  });
}

function boxing({ at, before, isAdding }: Press): Gesture {
  return (to) => {
    const chosen = [...new Set([...(isAdding ? before.chosen : []), ...pegsInBox(before.pegs, at, to)])];
    return { layout: { ...before, chosen }, box: [at, to] };
  };
}

function moving(press: Press, hit: number): Gesture {
  const { pegs, chosen } = press.before;
  if (press.isAdding) {
    const toggled = chosen.includes(hit) ? chosen.filter((id) => id !== hit) : [...chosen, hit];
    return () => ({ layout: { pegs, chosen: toggled } });
  }
  const from = pegs[hit] ?? press.at;
  const held = { pegs, chosen: chosen.includes(hit) ? chosen : [hit] };
  return dragging(
    press,
    held,
    hit,
    (by) => (layout) => moved(layout, subtract(snapped(add(from, by), press.setting), from)),
  );
}

/** An anchor snaps to straight above its peg as well, where the peg hangs at rest. It stays out of the peg. */
function anchoring(press: Press, id: number): Gesture {
  const { before, setting, zoom } = press;
  const owner = before.pegs[id] as BoardPeg;
  return dragging(press, { ...before, chosen: [id] }, id, (by) => {
    const wanted = add(owner.hang ?? owner, by);
    const isAbove = Math.abs(wanted.x - owner.x) <= (setting.isSnapping ? SNAP / 2 : DRAG_THRESHOLD / zoom);
    const anchor = { ...snapped(wanted, setting), ...(isAbove && { x: owner.x }) };
    const isOutside = (peg: BoardPeg): boolean => distance(peg, anchor) >= radiusOf(pegShape(peg));
    return (layout) => changed(layout, (peg) => (isOutside(peg) ? hungFrom(peg, anchor) : peg));
  });
}

/** Selects `held`, and once the press has become a drag, edits it by how far that has gone. */
function dragging(
  { at, setting, zoom }: Press,
  held: Layout,
  leader: number,
  editBy: (by: Vector) => PegEdit,
): Gesture {
  let isDragging = false;
  return (to) => {
    isDragging ||= distance(at, to) >= DRAG_THRESHOLD / zoom;
    if (!isDragging) return { layout: held };
    const edit = editBy(subtract(to, at));
    return { layout: setting.isMirroring ? editedWithTwins(held, edit, leader) : edit(held) };
  };
}
