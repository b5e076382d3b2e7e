import type { Rebound } from '../../bodies';
import type { Shape } from '../../shapes';
import type { BoardPeg, PegShape } from '../board';
import type { Event } from '../messages';
import { boardPegById } from '../pegs';
import type { Ball, Peg, State } from '../state';

/** A special kind of peg. This one definition drives board files, replays, the rules and the editor's tool. */
export interface PegKind {
  /** One lower-case word: its cell in a board file, and its field in a stored peg. It never changes. */
  readonly name: string;
  /** The only colour that it comes in, and its usual shape. */
  readonly type: Pick<BoardPeg, 'colour' | 'shape'>;
  /** Any other shapes that it comes in. */
  readonly otherShapes?: readonly PegShape[];
  /** The most that a board may have, if there is a limit. */
  readonly most?: number;
  /** If it comes in numbered pairs, the highest number. Its cell is then written `name=1`. */
  readonly pairs?: number;
  /** If balls pass through it, gives the shape that they have to touch. */
  sensor?(outline: Shape): Shape;
  /** Called when a ball has bounced off one that was standing, after the strike's usual effects. */
  onStrike?(state: State, peg: Peg, ball: Ball, rebound: Rebound): Event[];
  /** Called in each tick in which a ball touches its sensor. */
  onTouch?(state: State, peg: Peg, ball: Ball): Event[];
}

/** A peg's field for a kind: its pair's number, true, or undefined if it is not of that kind. */
export function kindValue(peg: BoardPeg, { name }: PegKind): number | true | undefined {
  return Reflect.get(peg, name);
}

/** Whether a peg in play is of a kind. */
export function isKind(state: State, { id }: Peg, kind: PegKind): boolean {
  return kindValue(boardPegById(state, id), kind) !== undefined;
}

/** The shapes that a kind comes in, the usual one first. */
export function shapesOf({ type, otherShapes = [] }: PegKind): PegShape[] {
  return [type.shape, ...otherShapes];
}
