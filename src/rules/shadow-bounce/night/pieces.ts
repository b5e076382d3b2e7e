import { FIELD } from '../../field';
import { isWithin } from '../../geometry';
import { randomStream, sample } from '../../random';
import { currentBoard } from '../../run-state';
import { type BoardPeg, pegShape } from '../board';
import { isHanging } from '../hanging-pegs';
import type { PegKind } from '../kinds/kind';
import { isMoving, poseAt } from '../motion';
import { boardPegById, bodyOf, standingOfColour, standingPegs } from '../pegs';
import type { Peg, State } from '../state';
import { nightOf, updateNight } from './night';
import { isInOpen } from './reds';

/** A new grey piece leaves this much room to any other and to the walls, so that even the largest ball cannot lodge there. */
const ROOM = 44;

const PIECE_RADIUS = 12;

/** Whether a grey piece could stand in a peg's place, with room round it and no red peg behind it. */
export function canHoldPiece(state: State, { id, at }: Peg): boolean {
  const roomFor = ({ colour }: Peg): number => PIECE_RADIUS + (colour === 'grey' ? ROOM : 0);
  const piece = { id, at, shape: { kind: 'circle', radius: PIECE_RADIUS } } as const;
  return (
    !isHanging(boardPegById(state, id)) &&
    Math.min(at.x, FIELD.width - at.x) >= PIECE_RADIUS + ROOM &&
    standingPegs(state).every((other) => other.id === id || !isWithin(bodyOf(other), at, roomFor(other))) &&
    standingOfColour(state, 'red').every((red) => isInOpen(state, red, [piece]))
  );
}

/** Turns some blue pegs of a new board into pieces of a kind, and notes whose they are. */
export function turnIntoPieces(state: State, owner: string, kind: PegKind, count: number): void {
  const blues = standingOfColour(state, 'blue');
  // One stays, to be red.
  let left = Math.min(count, blues.length - 1);
  for (const peg of sample(randomStream(state.seed, state.board, 'pieces', owner), blues, blues.length)) {
    if (left <= 0) return;
    if (!canHoldPiece(state, peg)) continue;
    placePiece(state, owner, kind, peg, peg.id);
    left -= 1;
  }
}

/** Puts a piece where a peg is or was, to move as that does. Its `id` is that peg's, or else the next one. */
export function placePiece(
  state: State,
  owner: string,
  kind: PegKind,
  { id: from }: Peg,
  id = state.pegs.length,
): void {
  const { x, y, slide, orbit } = boardPegById(state, from);
  const shape = 'round';
  const plan: BoardPeg = { colour: 'grey', shape, x, y, slide, orbit, size: PIECE_RADIUS, [kind.name]: true };
  const board = currentBoard(state);
  state.boards = state.boards.with(state.board, { ...board, pegs: board.pegs.toSpliced(id, 1, plan) });
  state.pegs[id] = { id, colour: 'grey', shape, ...poseAt(plan, state.tick), standing: true };
  if (id !== from && isMoving(plan)) state.moving = [...state.moving, { id, rest: pegShape(plan) }];
  updateNight(state, { placedBy: { ...nightOf(state).placedBy, [id]: owner } });
}

/** Gives some red pegs of a new board armour for one hit. */
export function armourReds(state: State, count: number): void {
  const reds = standingOfColour(state, 'red');
  for (const peg of sample(randomStream(state.seed, state.board, 'armour'), reds, count)) peg.armour = 1;
}
