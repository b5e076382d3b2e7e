import type { Opening, Rules } from '../contract';
import type { Board } from './board';
import { bodies } from './bodies';
import { moveBucket, STARTING_BUCKET } from './bucket';
import type { Command, Event } from './messages';
import { movePowerup } from './powerup';
import { resolve } from './resolve';
import { copyState, type State } from './state';
import { checkSeed, steer } from './steer';
import { CLASSIC_TUNING } from './tuning';
import { loadBoard } from './turns';
import { observe, view } from './view';

/** The shots that must last for the whole run (rule 1). */
export const STARTING_SHOTS = 20;

/** What a run is made from. */
export interface Setup {
  readonly seed: number;
  readonly boards: readonly Board[];
}

/** A new Classic run, with the first turn begun. */
export function start({ seed, boards }: Setup): Opening<State, Event> {
  checkSeed(seed);
  const state: State = {
    boards,
    seed,
    tuning: CLASSIC_TUNING,
    ranked: true,
    tick: 0,
    score: 0,
    phase: 'aiming',
    board: 0,
    turn: 0,
    shots: STARTING_SHOTS,
    shotTick: 0,
    scoreBeforeBoard: 0,
    pegs: [],
    balls: [],
    nextBallId: 0,
    bucket: STARTING_BUCKET,
    powerup: null,
  };
  return { state, events: loadBoard(state, 0) };
}

/** The rules of Shadow Bounce. */
export const rules: Rules<State, Command, Event> = {
  steer,
  advance(state) {
    state.tick += 1;
    moveBucket(state);
    movePowerup(state);
  },
  bodies,
  resolve,
  status: ({ phase }) => (phase === 'won' || phase === 'lost' ? phase : 'playing'),
  copy: copyState,
  view,
  observe,
};
