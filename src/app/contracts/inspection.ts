import type { Translatable } from '../../i18n/translatable';
import type { Contact } from '../../rules/bodies';
import type { GameTypes } from '../../rules/contract';
import type { ThrowCommand } from '../../rules/run-state';
import type { Vector } from '../../rules/vector';
import type { ShotRules } from '../../sim/trace';

/** The lab's words that name a game's own things. Speeds and seconds come already written out. */
export interface LabWords {
  /** What a thing that flies is called. */
  readonly mover: Translatable;
  numberedMover(number: number): Translatable;
  /** A mover's bounce off a solid. */
  struck(solid: number, speed: string): Translatable;
  /** A mover's meeting with a sensor. */
  touched(sensor: string): Translatable;
  /** How many things a shot takes, and how long it lasts. */
  outcome(taken: number, seconds: string): Translatable;
}

/** What the lab needs to know about a match, beyond its run. */
export interface Inspection<Game extends GameTypes = GameTypes> extends ShotRules<Game> {
  readonly mode: string;
  readonly words: LabWords;
  /** The name of one of the run's boards, from 0, in a mode that makes its own. */
  titleOfBoard?(board: number): string;
  /** Whether play comes in turns, each begun by a shot. */
  readonly hasTurns: boolean;
  /** Where a ball that is to be thrown starts, in a game that has balls. */
  readonly firstThrow?: ThrowCommand;
  /** The game's own debug commands. */
  readonly extras: readonly (readonly [label: Translatable, command: Game['command']])[];
  /** Lists of such commands, each with its label. What a list holds can change as the run goes on. */
  menus?(): readonly (readonly [label: Translatable, commands: Inspection<Game>['extras']])[];
  /** The command that would fire now, or null if this is no time to. */
  shot(): Game['command'] | null;
  /** Whether a solid is still on the field. */
  stands(solid: number): boolean;
  contacts(): readonly Contact[];
  predictedPaths(): readonly Vector[][];
}
