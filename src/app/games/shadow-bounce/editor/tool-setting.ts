import { FIELD } from '../../../../rules/field';
import type { BoardPeg, Course } from '../../../../rules/shadow-bounce/board';
import type { Vector } from '../../../../rules/vector';
import { retyped, stilled } from './extras';
import type { Pattern, ToolShape } from './shapes';

/** What a press on the field does. */
export type ToolName = 'select' | 'rope' | ToolShape;

/** The author's choices of tool and options. */
export interface ToolSetting extends Pattern {
  readonly tool: ToolName;
  /** The peg of which the tools lay copies. Its own place counts for nothing. */
  readonly brush: BoardPeg;
  /** Whether Select acts as if Shift were down, for a finger or the keyboard's cursor. */
  readonly isAdding: boolean;
  readonly isSnapping: boolean;
  readonly isMirroring: boolean;
  /** Whether straight bricks are turned to follow the figure that lays them. */
  readonly isTurning: boolean;
  /** Whether an arc or a circle of bricks is one bent row. */
  readonly isBending: boolean;
  /** How far a rope drops below the line between its ends, as a share of that line's length. */
  readonly sag: number;
  /** What Slide and Orbit give. */
  readonly course: Course;
  /** Where a prism is struck in the preview of its beam, in degrees clockwise from its top. */
  readonly strikeDegrees: number;
}

/** The side of the squares that places snap to. */
export const SNAP = 16;

/** The setting that a board opens with. */
export const FIRST_SETTING: ToolSetting = {
  tool: 'peg',
  brush: { colour: 'blue', shape: 'round', x: FIELD.width / 2, y: FIELD.height },
  isAdding: false,
  isSnapping: true,
  isMirroring: false,
  isTurning: false,
  isBending: true,
  sag: 0.2,
  course: { x: 64, y: 0, seconds: 6 },
  strikeDegrees: 0,
  spacing: 48,
  sweep: 120,
  isStaggered: true,
};

/** The peg that the tool in hand lays. Only round pegs go on a rope. */
export function brushOf({ tool, brush }: ToolSetting): BoardPeg {
  if (tool !== 'rope') return brush;
  return stilled(brush.shape === 'round' ? brush : retyped(brush, { colour: brush.colour, shape: 'round' }));
}

/** Whether the tool in hand can lay a row of bent bricks. */
export function canBend({ tool, brush }: ToolSetting): boolean {
  return (tool === 'arc' || tool === 'circle') && brush.shape !== 'round';
}

/** The nearest place that snapping allows, which with it off is the nearest pixel. */
export function snapped({ x, y }: Vector, { isSnapping }: ToolSetting): Vector {
  const unit = isSnapping ? SNAP : 1;
  return { x: Math.round(x / unit) * unit, y: Math.round(y / unit) * unit };
}
