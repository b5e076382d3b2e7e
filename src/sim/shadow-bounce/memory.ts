import type { Peg, State } from '../../rules/shadow-bounce/state';
import { visibilityAt } from '../../rules/shadow-bounce/visibility';

/** A peg has to be this well lit for its colour to be made out. */
const CLEARLY_VISIBLE = 0.75;

/** What a player has seen of a dark board. Shadows tell where its pegs are, but not which are red or green. */
export class Memory {
  private board = -1;
  private readonly seen = new Set<number>();

  /** Call before each tick. */
  watch(state: State): void {
    if (!state.isDark) return;
    if (state.board !== this.board) this.seen.clear();
    this.board = state.board;
    for (const { id, at } of state.pegs)
      if (!this.seen.has(id) && visibilityAt(state, at) >= CLEARLY_VISIBLE) this.seen.add(id);
  }

  /** The state as far as it is known: on a dark board, every peg not yet seen is taken for blue. */
  asKnown(state: State): State {
    if (!state.isDark) return state;
    const isKnown = ({ id, colour }: Peg): boolean => this.seen.has(id) || colour === 'grey';
    return { ...state, pegs: state.pegs.map((peg) => (isKnown(peg) ? peg : { ...peg, colour: 'blue' })) };
  }
}
