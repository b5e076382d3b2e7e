import { msg, type Translatable } from '../../../../i18n/translatable';
import { currentBoard } from '../../../../rules/run-state';
import type { SceneId } from '../../../../rules/shadow-bounce/board';
import type { State } from '../../../../rules/shadow-bounce/state';

/** Six boards with one scene and one new idea. */
export interface World {
  readonly name: Translatable;
  readonly idea: Translatable;
  readonly scene: SceneId;
}

/** Adventure's worlds, in order. */
export const WORLDS: readonly World[] = [
  {
    name: msg('world|The Garden'),
    idea: msg('Clear the red pegs. Lanterns take what they light.'),
    scene: 'garden',
  },
  { name: msg('world|The Carnival'), idea: msg('Hanging pegs swing when you hit them.'), scene: 'carnival' },
  { name: msg('world|The Tides'), idea: msg('These pegs move, so time your shot.'), scene: 'tides' },
  {
    name: msg('world|The Hall of Mirrors'),
    idea: msg('A prism sends a beam straight through itself.'),
    scene: 'mirrors',
  },
  { name: msg('world|Eclipse'), idea: msg('Light shows the pegs, and lifts the shade.'), scene: 'eclipse' },
];

/** The world of the board being played, if it has one. */
export function worldOf(state: State): World | undefined {
  return WORLDS[currentBoard(state).world ?? -1];
}
