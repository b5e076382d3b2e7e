import type { Contact } from '../../rules/bodies';
import type { GameTypes } from '../../rules/contract';
import type { ThrowCommand } from '../../rules/run-state';
import type { Vector } from '../../rules/vector';
import type { ShotRules } from '../../sim/trace';

/** What the lab needs to know about a match, beyond its run. */
export interface Inspection<Game extends GameTypes = GameTypes> extends ShotRules<Game> {
  readonly mode: string;
  /** What to call a thing that flies, one that it bounces off, and one that a shot takes. */
  readonly nouns: { readonly mover: string; readonly solid: string; readonly target: string };
  /** Whether play comes in turns, each begun by a shot. */
  readonly hasTurns: boolean;
  /** Where a ball that is to be thrown starts, in a game that has balls. */
  readonly firstThrow?: ThrowCommand;
  /** The game's own debug commands. */
  readonly extras: readonly (readonly [label: string, command: Game['command']])[];
  /** Lists of such commands, each with its label. What a list holds can change as the run goes on. */
  menus?(): readonly (readonly [label: string, commands: Inspection<Game>['extras']])[];
  /** The command that would fire now, or null if this is no time to. */
  shot(): Game['command'] | null;
  /** Whether a solid is still on the field. */
  stands(solid: number): boolean;
  contacts(): readonly Contact[];
  predictedPaths(): readonly Vector[][];
}
