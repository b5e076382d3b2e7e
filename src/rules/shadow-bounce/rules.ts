import type { GameTypes, Opening, Rules, Setup } from '../contract';
import { LATEST_RULESET } from '../rulesets';
import { newRunState, statusOf } from '../run-state';
import type { Board } from './board';
import { bodies } from './bodies';
import { moveBucket, STARTING_BUCKET } from './bucket';
import { applyCommand } from './commands';
import { isSwinging } from './hanging-pegs';
import { loadBoard } from './load-board';
import type { Command, Event } from './messages';
import { MODES, modeById } from './modes/table';
import { movePegs } from './moving-pegs';
import { DEFAULT_POWER } from './powers';
import { movePowerup } from './powerup';
import { resolve } from './resolve';
import { copyState, type State } from './state';
import { freshTally } from './tally';
import { TUNABLES, type Tuning } from './tuning';
import { observe, view } from './view';

/** The types of Shadow Bounce. */
export interface PegGameTypes extends GameTypes {
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly board: Board;
  readonly tuning: Tuning;
}

/** A new run, with the first turn begun. Throws a `RangeError` for an unknown mode. */
export function start({
  seed,
  boards,
  mode = MODES[0].id,
  ruleset = LATEST_RULESET,
  tuning = modeById(mode).tuning(ruleset),
}: Pick<Setup<PegGameTypes>, 'seed' | 'boards'> & Partial<Setup<PegGameTypes>>): Opening<PegGameTypes> {
  const row = modeById(mode);
  const state: State = {
    ...newRunState({ ruleset, seed, boards, tuning }, TUNABLES, row.tuning(ruleset)),
    mode,
    phase: 'aiming',
    turn: 0,
    shots: row.shots,
    shotTick: 0,
    scoreBeforeBoard: 0,
    pegs: [],
    moving: [],
    sensorPegs: [],
    cords: null,
    litLanterns: [],
    sparks: [],
    power: DEFAULT_POWER,
    modifiers: [],
    tally: freshTally(0),
    isFinale: false,
    goal: null,
    duel: row.isForTwo ? { player: 0, banked: [0, 0], isAgainstBot: false } : null,
    balls: [],
    nextBallId: 0,
    bucket: STARTING_BUCKET,
    powerup: null,
  };
  return { state, events: loadBoard(state, 0) };
}

/** The rules of Shadow Bounce. */
export const rules: Rules<PegGameTypes> = {
  start,
  applyCommand,
  advance(state) {
    countTick(state);
    movePegs(state);
  },
  skip(state, ticks) {
    if (state.phase !== 'aiming' && state.phase !== 'summary') return false;
    if (isSwinging(state)) return false;
    for (let tick = 0; tick < ticks; tick++) countTick(state);
    movePegs(state);
    return true;
  },
  bodies,
  resolve,
  status: statusOf,
  copy: copyState,
  view,
  observe,
};

/** Counts a tick, and moves what depends on the tick before. A peg's place depends on the count alone. */
function countTick(state: State): void {
  state.tick += 1;
  moveBucket(state);
  movePowerup(state);
}
