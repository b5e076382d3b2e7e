import { openCampaign, statusOf } from '../campaign';
import type { Opening, Rules, Setup, Vocabulary } from '../contract';
import type { Board } from './board';
import { bodies } from './bodies';
import { moveBucket, STARTING_BUCKET } from './bucket';
import type { Command, Event } from './messages';
import { movePowerup } from './powerup';
import { resolve } from './resolve';
import { copyState, type State } from './state';
import { steer } from './steer';
import { CLASSIC_TUNING, TUNABLES, type Tuning } from './tuning';
import { loadBoard } from './turns';
import { observe, view } from './view';

/** The shots that must last for the whole run (rule 1). */
export const STARTING_SHOTS = 20;

/** The types of Shadow Bounce. */
export interface Pegs extends Vocabulary {
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly board: Board;
  readonly tuning: Tuning;
}

/** A new run, with the first turn begun. */
export function start({
  seed,
  boards,
  tuning = CLASSIC_TUNING,
}: Pick<Setup<Pegs>, 'seed' | 'boards'> & Partial<Setup<Pegs>>): Opening<Pegs> {
  const state: State = {
    ...openCampaign({ seed, boards, tuning }, TUNABLES, CLASSIC_TUNING),
    phase: 'aiming',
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
export const rules: Rules<Pegs> = {
  start,
  steer,
  advance(state) {
    state.tick += 1;
    moveBucket(state);
    movePowerup(state);
  },
  bodies,
  resolve,
  status: statusOf,
  copy: copyState,
  view,
  observe,
};
