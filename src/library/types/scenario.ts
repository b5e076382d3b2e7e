import type { Contact, Point } from './common.js';
import type { RunOptions } from './games.js';
import type { PegColour, PegCommand, PegEvent, PegShape, PegState } from './peg-game.js';

/** Where a scenario starts. */
export interface ScenarioOptions extends Omit<RunOptions, 'game'> {
  /** The first of two boards, with exactly these colours in its first turn. Other fields are extras, such as `lantern: true`. */
  readonly pegs?: readonly (Point & { colour: PegColour; shape?: PegShape; [extra: string]: unknown })[];
  /** In place of the mode's. */
  readonly shots?: number;
}

/** A run of Shadow Bounce whose contacts are written by hand. `ball` is an id, by default that of the oldest in play. */
export interface Scenario {
  /** A snapshot, made anew each time that it is read. */
  readonly state: PegState;
  send(command: PegCommand): void;
  /** Fires a shot, by default straight down. */
  fire(aim?: Point): void;
  /** A tick in which a ball strikes the top of a peg. It is moved there, and keeps its velocity. */
  strike(peg: number, ball?: number): void;
  /** A tick in which a ball is inside a peg that lets balls through, or the powerup. */
  touch(peg: number | 'powerup', ball?: number): void;
  /** A tick in which every ball falls out. */
  leave(): void;
  /** A tick in which every ball lands in the bucket. */
  leaveThroughBucket(): void;
  /** A tick with any contacts, in order. */
  tick(...contacts: Contact[]): void;
  /** Ticks in which nothing is touched. */
  wait(ticks: number): void;
  /** The events since this or `transcript` was last called. */
  takeEvents(): PegEvent[];
  /** The same in a few words each, such as `peg-struck 0`. */
  transcript(): string[];
}
