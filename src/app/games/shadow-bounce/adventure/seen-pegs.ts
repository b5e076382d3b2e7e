import { hasPegsInMotion } from '../../../../rules/shadow-bounce/moving-pegs';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import { visibilityAt } from '../../../../rules/shadow-bounce/visibility';
import { Playhead } from '../../../../sim/playhead';
import { Recording } from '../../../../sim/recording';
import type { SeenPieces } from '../../../contracts/match';

/** Adds the pegs that are lit now to those seen before. A board that is not dark has nothing to remember. */
export function updateSeen(state: State, before: SeenPieces | null): SeenPieces | null {
  if (!state.isDark) return null;
  const earlier = before?.board === state.board ? before.pieces : null;
  // The launcher goes on lighting the same pegs, unless they move.
  if (earlier && state.phase !== 'flying' && !hasPegsInMotion(state)) return before;
  const pieces = state.pegs.map(({ id, at }) => Math.max(visibilityAt(state, at), earlier?.[id] ?? 0));
  return { board: state.board, pieces };
}

/** Plays a run again from its start, to find what its player has seen. */
export function seenIn(recording: Recording<PegGameTypes>): SeenPieces | null {
  if (!recording.state.isDark) return null;
  const copy = new Recording(recording.game, recording.setup);
  const playhead = new Playhead(recording.replay(), copy.state);
  let seen = updateSeen(copy.state, null);
  while (!playhead.isOver) if (playhead.step(copy)) seen = updateSeen(copy.state, seen);
  return seen;
}
