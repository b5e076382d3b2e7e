import { randomStream, sample } from '../random';
import { currentBoard } from '../run-state';
import type { Placed } from '../shapes';
import { distance, type Vector } from '../vector';
import type { BoardPeg, PegColour } from './board';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import type { Peg, State } from './state';

const BLUE_PEGS_PER_RED = 5;

/** How many of a board's pegs are red: its targets, or else, unless it is a puzzle, a fifth of the blue ones, rounded down, and at least one. */
export function redsAmong(pegs: readonly BoardPeg[], isPuzzle = false): number {
  const blue = pegs.filter(({ colour }) => colour === 'blue');
  const targets = blue.filter(({ target }) => target).length;
  if (targets > 0 || isPuzzle) return targets;
  return Math.min(blue.length, Math.max(1, Math.floor(blue.length / BLUE_PEGS_PER_RED)));
}

/** Turns a new board's targets red, or some of its blue pegs if it has none and is no puzzle (docs/playing.md, rule 7). */
export function pickRedPegs(state: State, { isPuzzle }: Pick<Mode, 'isPuzzle'>): void {
  const blue = standingOfColour(state, 'blue');
  const random = randomStream(state.seed, state.board, 'red');
  const targets = blue.filter(({ id }) => boardPegById(state, id).target);
  const reds =
    targets.length > 0 || isPuzzle ? targets : sample(random, blue, redsAmong(currentBoard(state).pegs));
  for (const peg of reds) peg.colour = 'red';
}

/** Turns one blue peg green, if any is left (docs/playing.md, rule 8). */
export function pickGreenPeg(state: State): void {
  const random = randomStream(state.seed, state.board, state.turn, 'green');
  for (const peg of sample(random, standingOfColour(state, 'blue'), 1)) peg.colour = 'green';
}

/** Turns a green peg that survived the turn blue again (docs/playing.md, rule 8). */
export function restoreGreenPeg(state: State): void {
  for (const peg of standingOfColour(state, 'green')) peg.colour = 'blue';
}

/** Takes a peg off the board. */
export function removePeg(peg: Peg): void {
  peg.standing = false;
}

/** The peg with this id, standing or not. */
export function pegById(state: State, id: number): Peg {
  const peg = state.pegs[id];
  if (!peg) throw new RangeError(`There is no peg ${id} on this board.`);
  return peg;
}

/** The peg with this id as its board has it, with any extras. */
export function boardPegById(state: State, id: number): BoardPeg {
  const peg = currentBoard(state).pegs[id];
  if (!peg) throw new RangeError(`There is no peg ${id} on this board.`);
  return peg;
}

/** Whether balls pass through a peg, as they do through a portal. */
export function isSensorPeg({ sensorPegs }: State, id: number): boolean {
  return sensorPegs.some((peg) => peg.id === id);
}

/** Grey pegs are never destroyed (docs/playing.md, rule 6). */
export function isDestructible(peg: Peg): boolean {
  return peg.colour !== 'grey';
}

/** The pegs still on the board, in file order. */
export function standingPegs(state: State): Peg[] {
  return state.pegs.filter((peg) => peg.standing);
}

/** The standing pegs whose centres are no further than `radius` from a point. */
export function standingPegsWithin(state: State, centre: Vector, radius: number): Peg[] {
  return state.pegs.filter((peg) => peg.standing && distance(peg.at, centre) <= radius);
}

/** How many red pegs still stand. */
export function redsLeft(state: State): number {
  let count = 0;
  for (const peg of state.pegs) if (peg.colour === 'red' && peg.standing) count += 1;
  return count;
}

/** Whether these events, which have just happened, destroyed the board's last red peg. */
export function takesLastRed(state: State, events: readonly Event[]): boolean {
  return (
    events.some((event) => event.type === 'peg-destroyed' && event.colour === 'red') && redsLeft(state) === 0
  );
}

/** How many red pegs this board began with. */
export function redsAtStart(state: State): number {
  let count = 0;
  for (const peg of state.pegs) if (peg.colour === 'red') count += 1;
  return count;
}

/** The standing pegs of one colour, in file order. */
export function standingOfColour(state: State, colour: PegColour): Peg[] {
  return state.pegs.filter((peg) => peg.standing && peg.colour === colour);
}

/** A peg's place and outline, for geometry. */
export function bodyOf({ id, at, outline }: Peg): Placed<number> {
  return { id, at, shape: outline };
}
