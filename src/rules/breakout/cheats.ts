import { msg } from '../../i18n/translatable';
import { CENTRED_MOVER } from '../horizontal-mover';
import { RuleError } from '../rule-error';
import type { ThrowCommand } from '../run-state';
import { checkThrow } from '../run-state';
import { length } from '../vector';
import { serve } from './balls';
import { targets, weaken } from './blocks';
import { startBuff } from './buffs';
import { releaseDrop } from './drops';
import { headingOf } from './headings';
import { clearLevel, loadLevel, showSplash } from './levels';
import type { Cheat, Event } from './messages';
import { PADDLE } from './paddle';
import type { State } from './state';

const CHEAT_DROP_HEIGHT = 200;

/** Obeys a cheat, which makes the run unranked. One that makes no sense just now is ignored. */
export function cheat(state: State, command: Cheat): Event[] {
  const events = obey(state, command);
  if (events) state.ranked = false;
  return events ?? [];
}

function obey(state: State, command: Cheat): Event[] | null {
  switch (command.type) {
    case 'load-level':
      if (!Number.isInteger(command.level) || command.level < 1) {
        throw new RuleError(
          msg('The level is {level}; expected a whole number from 1 up.', { level: command.level }),
        );
      }
      return loadLevel(state, Math.min(command.level, state.boards.length) - 1);
    case 'throw-ball':
      checkThrow(command);
      return state.phase === 'playing' ? throwBall(state, command) : null;
    case 'start-over':
      showSplash(state);
      return [];
    case 'add-life':
      if (state.phase === 'won' || state.phase === 'lost') return null;
      state.lives += 1;
      return [];
    default:
      return state.phase === 'playing' ? obeyInPlay(state, command.type) : null;
  }
}

function obeyInPlay(
  state: State,
  type: 'reset-ball' | 'clear-level' | 'drop-powerup' | 'slow-ball',
): Event[] {
  switch (type) {
    case 'reset-ball':
      state.paddle = CENTRED_MOVER;
      serve(state);
      return [];
    case 'clear-level':
      for (const block of targets(state)) weaken(block, block.health);
      return clearLevel(state);
    case 'drop-powerup':
      return [
        releaseDrop(state, { x: state.paddle.x, y: PADDLE.y - CHEAT_DROP_HEIGHT }, `cheat ${state.nextId}`),
      ];
    case 'slow-ball':
      startBuff(state, 'slow');
      return [];
  }
}

/** Every ball has one speed, so a throw gives the first only its place and its heading. */
function throwBall({ balls: [ball] }: State, { at, velocity }: ThrowCommand): Event[] {
  if (!ball) return [];
  const heading = length(velocity) > 0 ? headingOf(velocity) : ball.heading;
  Object.assign(ball, { at, heading, grip: null, idleTicks: 0 });
  return [{ type: 'ball-launched', ball: ball.id, ...at }];
}
