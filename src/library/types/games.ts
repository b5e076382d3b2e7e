import type { Step, Tagged, Tuning } from './common.js';
import type { Extension } from './extension.js';
import type {
  BreakoutEvent,
  BreakoutState,
  GridBoard,
  GridCommand,
  InvadersEvent,
  InvadersState,
} from './grid-games.js';
import type { PegBoard, PegCommand, PegEvent, PegState } from './peg-game.js';

/** The types of each game, by its name. */
export interface Games {
  'shadow-bounce': { board: PegBoard; command: PegCommand; event: PegEvent; state: PegState };
  breakout: {
    board: GridBoard;
    command: GridCommand | Tagged<{ continue: object }>;
    event: BreakoutEvent;
    state: BreakoutState;
  };
  invaders: {
    board: GridBoard;
    command: GridCommand | Tagged<{ 'set-difficulty': { hard: boolean } }>;
    event: InvadersEvent;
    state: InvadersState;
  };
}

/** What a run is made from. With its commands, this decides all that happens. */
export interface RunOptions<Game extends keyof Games = 'shadow-bounce'> {
  /** `shadow-bounce` by default. */
  readonly game?: Game;
  /** The game's first by default. */
  readonly mode?: string;
  /** A whole number; 1 by default. */
  readonly seed?: number;
  /** The mode's own by default. */
  readonly boards?: readonly Games[Game]['board'][];
  /** Changes to the mode's tuning, which make the run unranked. */
  readonly tuning?: Tuning;
  /** The latest by default. Name one to keep a program's results the same in later releases. */
  readonly ruleset?: number;
  /** Only Shadow Bounce takes any. */
  readonly extensions?: readonly Extension[];
}

/** A run with no physics: whoever holds it says what touched what. */
export interface Rules<Game extends keyof Games = 'shadow-bounce'> {
  /** The events with which the run began. */
  readonly opening: readonly Games[Game]['event'][];
  /** A snapshot, made anew each time that it is read. */
  readonly state: Games[Game]['state'];
  /** Obeys a command, and gives its events. */
  send(command: Games[Game]['command']): Games[Game]['event'][];
  /** Plays one tick in which this happened, and gives its events. */
  step(step?: Step): Games[Game]['event'][];
}
