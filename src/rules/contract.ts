import type { Bodies, Step } from './bodies';

/** How a run stands. */
export type Status = 'playing' | 'won' | 'lost';

/** What every game's state has. All of a state is plain data that survives JSON. */
export interface BaseState {
  tick: number;
  score: number;
}

/** A fact that the rules report. */
export interface BaseEvent {
  readonly type: string;
}

/**
 * A game, as the simulation sees it. A tick is `advance`, physics on `bodies`, then `resolve`, and
 * commands arrive through `steer` between ticks. Those three change the state in place; nothing else may.
 */
export interface Rules<State extends BaseState, Command, Event extends BaseEvent> {
  /** Obeys a command. One that is out of turn is ignored; one with an impossible value throws. */
  steer(state: State, command: Command): Event[];
  /** Counts the tick and moves whatever follows a script. */
  advance(state: State): void;
  bodies(state: State): Bodies;
  /** Takes up the new positions, and decides what the contacts mean. Causes come before effects. */
  resolve(state: State, step: Step): Event[];
  status(state: State): Status;
  /** A state that can be played on without changing the original. */
  copy(state: State): State;
  /** What moves, as the fields of a `tick` line. */
  view(state: State): object;
  /** What a player could observe, for the hash. The list is fixed: changing it changes every hash. */
  observe(state: State): readonly (number | string)[];
}

/** A new run's state, and the events that open it. */
export interface Opening<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}
