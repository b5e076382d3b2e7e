import type { GameTypes, Opening, Rules, Setup } from '../contract';
import { LATEST_RULESET } from '../rulesets';
import { newRunState, statusOf } from '../run-state';
import type { Board } from './board';
import { bodies } from './bodies';
import { moveBucket, STARTING_BUCKET } from './bucket';
import { applyCommand } from './commands';
import { CORE_CONTENT, type Content } from './content';
import { isSwinging } from './hanging-pegs';
import { loadBoard } from './load-board';
import type { Command, Event } from './messages';
import { MODES, modeById } from './modes/table';
import { movePegs } from './moving-pegs';
import { DEFAULT_POWER } from './powers';
import { movePowerup } from './powerup';
import { resolve } from './resolve';
import { RED_MULTIPLIERS } from './score';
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
export function start(
  setup: Pick<Setup<PegGameTypes>, 'seed' | 'boards'> & Partial<Setup<PegGameTypes>>,
  content = CORE_CONTENT,
): Opening<PegGameTypes> {
  const { seed, boards, mode = MODES[0].id, ruleset = LATEST_RULESET } = setup;
  const row = modeById(mode, content.modes);
  const { tuning = row.tuning(ruleset) } = setup;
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
    isDark: false,
    counters: {},
    litLanterns: [],
    sparks: [],
    backlog: [],
    power: DEFAULT_POWER,
    modifiers: [],
    tally: freshTally(0),
    isFinale: false,
    goal: null,
    duel: row.isForTwo ? { player: 0, banked: [0, 0], isAgainstBot: false } : null,
    night: null,
    offer: [],
    redMultipliers: row.redMultipliers ?? RED_MULTIPLIERS,
    balls: [],
    nextBallId: 0,
    bucket: STARTING_BUCKET,
    powerup: null,
  };
  row.startRun?.(state);
  return { state, events: loadBoard(state, content, 0) };
}

/** The rules of Shadow Bounce, playing by these tables. */
export function rulesWith(content: Content): Rules<PegGameTypes> {
  return {
    start: (setup) => start(setup, content),
    applyCommand: (state, command) => applyCommand(state, content, command),
    advance,
    skip,
    bodies,
    resolve: (state, step) => resolve(state, content, step),
    status: statusOf,
    copy: copyState,
    view,
    observe: (state) => observe(state, content),
  };
}

/** The rules of Shadow Bounce, with no extension and no night run. `fullRules` has that too. */
export const rules = rulesWith(CORE_CONTENT);

function advance(state: State): void {
  countTick(state);
  movePegs(state);
}

function skip(state: State, ticks: number): boolean {
  if (state.phase !== 'aiming' && state.phase !== 'summary') return false;
  if (isSwinging(state)) return false;
  for (let tick = 0; tick < ticks; tick++) countTick(state);
  movePegs(state);
  return true;
}

/** Counts a tick, and moves what depends on the tick before. A peg's place depends on the count alone. */
function countTick(state: State): void {
  state.tick += 1;
  moveBucket(state);
  movePowerup(state);
}
