import { currentBoard } from '../../run-state';
import type { Board } from '../board';
import { addModifier } from '../modifiers';
import { standingOfColour } from '../pegs';
import type { StatChanges, State } from '../state';
import { generateBoard } from './boards/generate';
import { armouredRedsWanted, PAR } from './levels';
import { FRESH_SHOT, hourOf, nightOf, updateNight } from './night';
import { armourReds } from './pieces';
import { pickOpenReds } from './reds';
import { twistOn } from './twists';
import { upgradeById } from './upgrades/table';

/** The board that is about to load, with any twist. It depends on the seed alone. */
export function boardFor(state: State): Board {
  const plain = nightOf(state).givenBoards[state.board] ?? generateBoard(state.seed, hourOf(state));
  const board = { par: PAR, ...plain };
  return twistOn(state.seed, state.board)?.changeBoard?.(board) ?? board;
}

/** Puts the level, the twist and the upgrades in force on a new board. */
export function startBoard(state: State): void {
  updateNight(state, { placedBy: {}, passedOver: [], shot: FRESH_SHOT });
  const hasOwnReds = currentBoard(state).pegs.some(({ target }) => target);
  // The reds are picked again once every grey piece stands.
  if (!hasOwnReds) for (const peg of standingOfColour(state, 'red')) peg.colour = 'blue';
  for (const { id, stacks } of nightOf(state).upgrades) {
    applyStats(state, upgradeById(id), stacks);
    upgradeById(id).startBoard?.(state, stacks);
  }
  const twist = twistOn(state.seed, state.board);
  if (twist) applyStats(state, twist, 1);
  twist?.startBoard?.(state);
  if (!hasOwnReds) pickOpenReds(state);
  armourReds(state, armouredRedsWanted(state) + (twist?.armouredReds ?? 0));
}

/** Puts what an upgrade or a twist does to stats in force, for this board. */
export function applyStats(
  state: State,
  { id, bonuses, factors }: StatChanges & { readonly id: string },
  stacks: number,
): void {
  if (bonuses || factors) addModifier(state, { id, stacks, bonuses, factors });
}
