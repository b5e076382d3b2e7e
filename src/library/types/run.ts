import type { BaseState } from './common.js';
import type { Games } from './games.js';

/** An event as `simulate --json` prints it. */
export type RunEvent<Game extends keyof Games = 'shadow-bounce'> = Games[Game]['event'] & {
  readonly tick: number;
};

/** One of our bots, from the weakest. */
export type BotName = 'random' | 'casual' | 'expert';

/** A bot of one's own. It gives the commands for the coming tick, or null to stop. */
export type Bot<Game extends keyof Games = 'shadow-bounce'> = (
  run: Run<Game>,
) => readonly Games[Game]['command'][] | null;

/** The `result` line of `simulate --json`. */
export interface Result extends BaseState {
  readonly type: 'result';
  /** A digest of all that a player could observe. */
  readonly hash: string;
  readonly ranked: boolean;
}

/** A run's record. As JSON it is a replay file, which has these fields among others. */
export interface Replay {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly ruleset: number;
  /** The names of those that it needs. */
  readonly extensions?: readonly string[];
  readonly result: Omit<Result, 'type'>;
}

/** A game in progress, with its physics. */
export interface Run<Game extends keyof Games = 'shadow-bounce'> {
  /** The events with which the run began. */
  readonly opening: readonly RunEvent<Game>[];
  /** A snapshot, made anew each time that it is read. */
  readonly state: Games[Game]['state'];
  /** Obeys a command at once. Its events come with those of the next tick. */
  send(command: Games[Game]['command']): void;
  /** Plays one tick. A run that is over stays as it is. */
  tick(): RunEvent<Game>[];
  /** Plays until the next shot or serve is due, a ship or a wave is lost, or the run is over. It goes on past summaries. */
  playTurn(): RunEvent<Game>[];
  /**
   * Lets a bot play to the end, or for `maxTicks` ticks. One's own is not asked in a summary, or while a shot of Shadow Bounce is
   * in flight.
   */
  play(bot: BotName | Bot<Game>, options?: { readonly maxTicks?: number }): RunEvent<Game>[];
  /** The commands that one of our bots would send now. */
  ask(bot: BotName): Games[Game]['command'][];
  /** A second run with the same past, which goes its own way from here. */
  clone(): Run<Game>;
  result(): Result;
  /** The run so far. Throws if it is over 4 hours long. */
  replay(): Replay;
}
