import { tuningFaults } from '../tunables';
import { isFiniteVector } from '../vector';
import type { Command, DebugCommand, Event } from './messages';
import { addPowerup } from './powerup';
import type { State } from './state';
import { TUNABLES, type Tuning } from './tuning';
import { ensureOneShot, fire, leaveSummary, loadBoard } from './turns';

/** Obeys a command. An impossible value throws before anything has changed. */
export function steer(state: State, command: Command): Event[] {
  switch (command.type) {
    case 'fire':
      if (!isFiniteVector(command.aim)) throw new RangeError('An aim must be two finite numbers.');
      return fire(state, command.aim);
    case 'continue':
      return leaveSummary(state);
    case 'use-coach':
      state.ranked = false;
      return [];
    default: {
      const events = obeyDebugCommand(state, command);
      state.ranked = false;
      return events;
    }
  }
}

/** Throws if a change would put the tuning outside its ranges. */
export function checkTuning(changes: Partial<Tuning>): void {
  const faults = tuningFaults(TUNABLES, changes);
  if (faults.length > 0) throw new RangeError(faults.join('\n'));
}

/** Throws unless the seed is a whole number. */
export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed is ${seed}; expected a whole number.`);
}

function obeyDebugCommand(state: State, command: DebugCommand): Event[] {
  switch (command.type) {
    case 'tune':
      checkTuning(command.changes);
      state.tuning = { ...state.tuning, ...command.changes };
      return [];
    case 'jump-to-board':
      return jumpToBoard(state, command.board);
    case 'set-seed':
      checkSeed(command.seed);
      state.seed = command.seed;
      return jumpToBoard(state, state.board);
    case 'force-powerup':
      if (state.phase === 'aiming' || state.phase === 'flying') addPowerup(state);
      return [];
  }
}

function jumpToBoard(state: State, board: number): Event[] {
  if (!state.boards[board]) {
    throw new RangeError(`The board is ${board}; expected one from 0 to ${state.boards.length - 1}.`);
  }
  ensureOneShot(state);
  return loadBoard(state, board);
}
