import { currentBoard } from '../../../../rules/run-state';
import type { SceneId } from '../../../../rules/shadow-bounce/board';
import type { State } from '../../../../rules/shadow-bounce/state';

/** Six boards with one scene and one new idea. */
export interface World {
  readonly name: string;
  readonly idea: string;
  readonly scene: SceneId;
}

/** Adventure's worlds, in order. */
export const WORLDS: readonly World[] = [
  { name: 'The Garden', idea: 'Clear the red pegs. Lanterns take what they light.', scene: 'garden' },
  { name: 'The Carnival', idea: 'Hanging pegs swing when you hit them.', scene: 'carnival' },
  { name: 'The Tides', idea: 'These pegs move, so time your shot.', scene: 'tides' },
  { name: 'The Hall of Mirrors', idea: 'A prism sends a beam straight through itself.', scene: 'mirrors' },
  { name: 'Eclipse', idea: 'Light shows the pegs, and lifts the shade.', scene: 'eclipse' },
];

/** The world of the board being played, if it has one. */
export function worldOf(state: State): World | undefined {
  return WORLDS[currentBoard(state).world ?? -1];
}
