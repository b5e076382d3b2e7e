import { randomStream, sample } from '../../random';
import type { Board } from '../board';
import { addModifier } from '../modifiers';
import type { StatChanges, State } from '../state';
import { generateBoard } from './boards/generate';
import { levelOf, PAR, redsWanted } from './levels';
import { FRESH_SHOT, hourOf, nightOf, updateNight } from './night';
import { armourReds } from './pieces';
import { twistOn } from './twists';
import { upgradeById } from './upgrades/table';

/** The board that is about to load, with its reds and any twist. It depends on the seed and the level alone. */
export function boardFor(state: State): Board {
  const plain = nightOf(state).givenBoards[state.board] ?? generateBoard(state.seed, hourOf(state));
  const board = { par: PAR, ...withReds(state, plain) };
  return twistOn(state.seed, state.board)?.changeBoard?.(board) ?? board;
}

/** Puts the level, the twist and the upgrades in force on a new board. */
export function startBoard(state: State): void {
  updateNight(state, { placedBy: {}, passedOver: [], shot: FRESH_SHOT });
  for (const { id, stacks } of nightOf(state).upgrades) {
    applyStats(state, upgradeById(id), stacks);
    upgradeById(id).startBoard?.(state, stacks);
  }
  armourReds(state, levelOf(state).armouredReds);
  const twist = twistOn(state.seed, state.board);
  if (twist) applyStats(state, twist, 1);
  twist?.startBoard?.(state);
}

/** Puts what an upgrade or a twist does to stats in force, for this board. */
export function applyStats(
  state: State,
  { id, bonuses, factors }: StatChanges & { readonly id: string },
  stacks: number,
): void {
  if (bonuses || factors) addModifier(state, { id, stacks, bonuses, factors });
}

/** A board keeps any targets of its own, and at most half of its blue pegs turn red. */
function withReds(state: State, board: Board): Board {
  if (board.pegs.some(({ target }) => target)) return board;
  const blues = board.pegs.filter(({ colour }) => colour === 'blue');
  const count = Math.min(redsWanted(state), Math.ceil(blues.length / 2));
  const reds = new Set(sample(randomStream(state.seed, state.board, 'red'), blues, count));
  return { ...board, pegs: board.pegs.map((peg) => (reds.has(peg) ? { ...peg, target: true } : peg)) };
}
