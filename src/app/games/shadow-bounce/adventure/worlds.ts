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
  { name: 'The Garden', idea: 'A glancing ball slides along a curve of bricks.', scene: 'garden' },
  { name: 'The Carnival', idea: 'Brass bumpers kick the ball back up.', scene: 'carnival' },
  { name: 'The Tides', idea: 'These pegs move, so time your shot.', scene: 'tides' },
  { name: 'The Hall of Mirrors', idea: 'A ball that enters a portal leaves by its twin.', scene: 'mirrors' },
  { name: 'Eclipse', idea: 'Pegs show only in the light, and by their shadows.', scene: 'eclipse' },
];

/** The world of the board being played, if it has one. */
export function worldOf(state: State): World | undefined {
  return WORLDS[currentBoard(state).world ?? -1];
}
