import { currentBoard } from '../run-state';
import { rowById } from '../tables';
import type { Vector } from '../vector';
import type { Board, BoardPeg } from './board';
import { bucketCentre } from './bucket';
import type { Event } from './messages';
import { boardPegById, pegById, redsLeft, takesLastRed } from './pegs';
import type { State } from './state';

/** The pegs that a goal can be about. */
export type GoalPiece = 'targets' | 'pegs' | 'lanterns' | 'shade';

/** What a trick shot asks for: that each of some pegs be destroyed, lifted or lit. */
export interface Goal {
  /** Its name in board files and stored data. */
  readonly id: string;
  readonly piece: GoalPiece;
  /** Whether the last ball must also land in the bucket. */
  readonly needsBucket: boolean;
  concerns(peg: BoardPeg): unknown;
}

const PIECES: Readonly<Record<GoalPiece, Goal['concerns']>> = {
  targets: (peg) => peg.target,
  pegs: (peg) => peg.colour === 'blue',
  lanterns: (peg) => 'lantern' in peg,
  shade: (peg) => 'shade' in peg,
};

/** Every goal: for each kind of piece, one with no bucket and one with. */
export const GOALS: readonly Goal[] = (Object.keys(PIECES) as GoalPiece[]).flatMap((piece) => [
  { id: piece, piece, concerns: PIECES[piece], needsBucket: false },
  { id: `${piece}-and-bucket`, piece, concerns: PIECES[piece], needsBucket: true },
]);

/** The goal that a board states, if it has the pegs for that; or else its targets; or else every peg. */
export function goalOn({ goal, pegs }: Board): Goal | undefined {
  const stated = GOALS.filter(({ id }) => id === goal);
  return [...stated, ...GOALS].find(({ concerns }) => pegs.some(concerns));
}

/** The goal in play, or null in a mode that has none. */
export function goalOf({ goal }: State): Goal | null {
  return goal === null ? null : rowById('goal', GOALS, goal);
}

/** How many of the pegs that the goal concerns are done, and how many there are. Both are 0 with no goal. */
export function goalProgress(state: State): { readonly done: number; readonly total: number } {
  const goal = goalOf(state);
  const ids = goal ? currentBoard(state).pegs.flatMap((peg, id) => (goal.concerns(peg) ? id : [])) : [];
  const done = ids.filter((id) => isDone(state, id));
  return { done: done.length, total: ids.length };
}

/** Whether a peg has been destroyed, lifted or lit. */
export function isDone(state: State, id: number): boolean {
  return !pegById(state, id).standing || state.litLanterns.includes(id);
}

/** Whether there is a bucket. The slots take its place in a finale, and a goal has one only if it needs it. */
export function hasBucket(state: State): boolean {
  return !state.isFinale && (state.goal === null || goalOf(state)?.needsBucket === true);
}

/** Whether the board's goal has been met or, if it has none, its red pegs have all gone. */
export function isBoardWon(state: State): boolean {
  return state.goal ? state.phase === 'won' || state.phase === 'summary' : redsLeft(state) === 0;
}

/** Where these events, which have just happened, won the board; or null if they did not. */
export function winningPlace(state: State, events: readonly Event[]): Vector | null {
  const isWon = state.goal
    ? events.some(({ type }) => type === 'board-cleared')
    : takesLastRed(state, events);
  if (!isWon) return null;
  const goal = goalOf(state);
  const last = events.findLast((event) =>
    goal
      ? 'peg' in event && !goal.needsBucket && goal.concerns(boardPegById(state, event.peg))
      : event.type === 'peg-destroyed' && event.colour === 'red',
  );
  return last && 'peg' in last ? pegById(state, last.peg).at : bucketCentre(state);
}
