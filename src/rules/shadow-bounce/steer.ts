import { obeyPanel } from '../campaign';
import { isFiniteVector } from '../vector';
import { seatBot } from './adventure/duel';
import { choosePower } from './adventure/powers';
import type { Command, Event } from './messages';
import { addPowerup } from './powerup';
import type { State } from './state';
import { TUNABLES } from './tuning';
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
    case 'choose-power':
      choosePower(state, command.power);
      return [];
    case 'seat-bot':
      seatBot(state);
      return [];
    case 'force-powerup':
      state.ranked = false;
      if (state.phase === 'aiming' || state.phase === 'flying') addPowerup(state);
      return [];
    default:
      return obeyPanel(state, command, TUNABLES, (board) => {
        ensureOneShot(state);
        return loadBoard(state, board);
      });
  }
}
