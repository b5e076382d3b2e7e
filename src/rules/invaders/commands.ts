import { msg } from '../../i18n/translatable';
import { steerMover } from '../horizontal-mover';
import { RuleError } from '../rule-error';
import { applyPanelCommand, statusOf } from '../run-state';
import { fire } from './gun';
import { upgradeGun } from './icon';
import type { Cheat, Command, Event } from './messages';
import { GEARS } from './ship';
import type { State } from './state';
import { TUNABLES } from './tuning';
import { startWave } from './waves';

/** Obeys a command. An impossible value throws before anything has changed. */
export function applyCommand(state: State, command: Command): Event[] {
  switch (command.type) {
    case 'steer':
    case 'move':
      state.ship = steerMover(state.ship, command);
      return [];
    case 'fire':
      return fire(state);
    case 'set-difficulty':
      state.isHard = command.hard;
      return [];
    case 'tune':
    case 'jump-to-board':
    case 'set-seed':
      return applyPanelCommand(state, command, TUNABLES, (board) => startWave(state, board));
    default:
      return statusOf(state) === 'playing' ? cheat(state, command) : [];
  }
}

/** Obeys a cheat, which makes the run unranked (docs/invaders.md, rule 9). */
function cheat(state: State, command: Cheat): Event[] {
  if (command.type === 'set-speed') state.gear = checkedGear(command.speed);
  if (command.type === 'add-life') state.lives += 1;
  state.ranked = false;
  return command.type === 'upgrade-gun' && !state.isUpgraded ? [upgradeGun(state)] : [];
}

function checkedGear(gear: number): number {
  if (Number.isInteger(gear) && gear >= GEARS.slowest && gear <= GEARS.fastest) return gear;
  throw new RuleError(
    msg('The speed is {speed}; expected a whole number from {min} to {max}.', {
      speed: gear,
      min: GEARS.slowest,
      max: GEARS.fastest,
    }),
  );
}
