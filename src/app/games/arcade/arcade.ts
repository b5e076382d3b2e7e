import type { Backdrop, Painter } from '../../../render/painter';
import type { GameTypes } from '../../../rules/contract';
import type { HorizontalMover } from '../../../rules/horizontal-mover';
import type { RunState } from '../../../rules/run-state';
import type { Vector } from '../../../rules/vector';
import type { Playable } from '../../../sim/playable';
import type { Player } from '../../../sim/script';
import type { Prompts } from '../../contracts/controls';
import type { HudAction, Intermission, Readout } from '../../contracts/hud';
import type { Inspection } from '../../contracts/inspection';
import type { SceneEffects } from '../../effects/scene-effects';

/** The types of a game in which the player moves a mover. It takes steering commands, and `fire`. */
export interface ArcadeTypes extends GameTypes {
  readonly state: RunState;
}

/** `hold` is the main button being down. `tap` is a key going down, or a pointer coming up. */
export type Trigger = 'tap' | 'hold';

/** One run's picture and sound. What lasts is read from the state; events add only what passes. */
export interface ArcadeScene<Game extends ArcadeTypes> {
  readonly backdrop: Backdrop;
  /** The point to close in on, if any. */
  readonly subject: Vector | null;
  beforeTick(): void;
  react(event: Game['event']): void;
  /** `pointer` is where the next tick will be told to put the mover, if anywhere. */
  paint(painter: Painter, blend: number, pointer: number | null): void;
  /** During a countdown, marks where a mover that cannot keep up with a pointer will make for. */
  paintDestination?(painter: Painter, x: number): void;
  /** Paints ghosts of the run that this one is trying to beat, as it was at the same tick. */
  paintRival(painter: Painter, rival: Game['state']): void;
}

/** What an `ArcadeMatch` needs to know about its game. */
export interface Arcade<Game extends ArcadeTypes> extends Playable<Game> {
  readonly lab: Pick<Inspection<Game>, 'words' | 'firstThrow' | 'extras' | 'taken'>;
  /** The events at which the run is saved, each with the seconds that it is left in view before a screen covers it. */
  readonly milestones: Readonly<Partial<Record<Game['event']['type'], number>>>;
  scene(state: Game['state'], effects: SceneEffects): ArcadeScene<Game>;
  /** The bot that plays behind the title. */
  pilot(seed: number): Player<Game>;
  mover(state: Game['state']): HorizontalMover;
  moverWidth(state: Game['state']): number;
  /** Whether this use of the main button should send `fire` now. */
  fires(state: Game['state'], trigger: Trigger): boolean;
  /** Whether nothing happens until the next command. */
  isWaiting(state: Game['state']): boolean;
  /** Whether a solid is still on the field. */
  stands(state: Game['state'], solid: number): boolean;
  readouts(state: Game['state']): Readout[];
  caption?(state: Game['state']): string;
  intermission(state: Game['state'], prompts: Prompts): Intermission | null;
  actions(state: Game['state']): (HudAction & { readonly command: Game['command'] })[];
}
