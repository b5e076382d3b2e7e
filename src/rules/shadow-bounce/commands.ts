import { msg } from '../../i18n/translatable';
import { RuleError } from '../rule-error';
import { applyPanelCommand, checkThrow } from '../run-state';
import { isFiniteVector, scale, type Vector } from '../vector';
import { LAUNCHER, launchDirection } from './balls';
import type { Content } from './content';
import { loadBoard } from './load-board';
import type { Command, Event, ModeCommand } from './messages';
import { seatBot } from './modes/duel';
import { modeById } from './modes/table';
import { powerById } from './powers';
import { addPowerup } from './powerup';
import { Reactions } from './reactions';
import type { State } from './state';
import { TUNABLES } from './tuning';
import { shoot } from './turns';

/** Obeys a command. An impossible value throws before anything has changed. */
export function applyCommand(state: State, content: Content, command: Command): Event[] {
  switch (command.type) {
    case 'fire':
      if (!isFiniteVector(command.aim)) throw new RuleError(msg('An aim must be two finite numbers.'));
      return fire(state, content, LAUNCHER, scale(launchDirection(command.aim), state.tuning.launchSpeed));
    case 'throw-ball':
      checkThrow(command);
      state.ranked = false;
      return fire(state, content, command.at, command.velocity);
    case 'continue':
      return state.phase === 'summary' && state.offer.length === 0
        ? loadBoard(state, content, state.board + 1)
        : [];
    case 'use-coach':
      state.ranked = false;
      return [];
    case 'choose-power':
      choosePower(state, content, command.power);
      return [];
    case 'seat-bot':
      seatBot(state);
      return [];
    case 'force-powerup':
      state.ranked = false;
      if (state.phase === 'aiming' || state.phase === 'flying') addPowerup(state);
      return [];
    case 'pick-upgrade':
    case 'reroll-offer':
    case 'choose-level':
    case 'grant-upgrade':
      return applyModeCommand(state, content, command);
    default:
      return applyPanelCommand(state, command, TUNABLES, (board) => {
        // The new board must be playable, even if the last shot was in flight.
        state.shots = Math.max(1, state.shots);
        return loadBoard(state, content, board);
      });
  }
}

function fire(state: State, content: Content, from: Vector, velocity: Vector): Event[] {
  const fired = shoot(state, from, velocity);
  const [ball] = state.balls;
  if (!ball || fired.length === 0) return fired;
  // A hook that answers the shot can take the last red peg before the ball has moved.
  const reactions = new Reactions(state, content);
  const events = reactions.to(fired, ball);
  return events.length > fired.length
    ? [...events, ...(reactions.mode.checkBoard?.(state, events) ?? [])]
    : events;
}

function applyModeCommand(state: State, content: Content, command: ModeCommand): Event[] {
  const mode = modeById(state.mode, content.modes);
  if (!mode.applyCommand)
    throw new RuleError(
      msg('The mode {mode} has no command {command}.', { mode: mode.id, command: command.type }),
    );
  return mode.applyCommand(state, command, (board) => loadBoard(state, content, board));
}

/** Takes the player's choice of power, if the board's first shot is still to come. */
function choosePower(state: State, { modes, powers }: Content, power: string): void {
  const { id } = powerById(power, powers);
  if (modeById(state.mode, modes).hasPowers && state.phase === 'aiming' && state.turn === 1) state.power = id;
}
