import type { Vector } from '../vector';
import { launchBall, removeAllBalls, removeBall } from './balls';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import { pickGreenPeg, restoreGreenPeg, standingPegs } from './pegs';
import { removePowerup, rollForPowerup } from './powerup';
import { scoreCatch, scoreUnusedShots } from './score';
import type { Ball, State } from './state';
import { freshTally } from './tally';

/** Spends a shot, if no ball is in play (docs/playing.md, rules 1 and 2). */
export function shoot(state: State, from: Vector, velocity: Vector): Event[] {
  if (state.phase !== 'aiming') return [];
  state.phase = 'flying';
  state.shots -= 1;
  // A command belongs to the tick that follows it.
  state.shotTick = state.tick + 1;
  return [launchBall(state, from, velocity)];
}

/** How many shots have been fired at the board in play. */
export function shotsFired({ phase, turn }: State): number {
  return phase === 'aiming' ? turn - 1 : turn;
}

/** Takes out a ball that has left the bottom. A caught one earns a shot, if the mode allows (docs/playing.md, rule 15). */
export function leave(state: State, mode: Mode, ball: Ball, x: number, caught: boolean): Event[] {
  removeBall(state, ball);
  const left = { type: 'ball-left', ball: ball.id, x, caught } as const;
  if (!caught) return [left];
  const winsShot = mode.paysForCatch?.(state) ?? true;
  state.tally.hasCatch = true;
  scoreCatch(state);
  if (!winsShot) return [{ ...left, winsNoShot: true }];
  state.shots += 1;
  return [left];
}

/** Ends a board whose last red peg has gone, and with it perhaps the run (docs/playing.md, rules 16 and 17). */
export function clearBoard(state: State): Event[] {
  tidyField(state);
  const cleared: Event = { type: 'board-cleared', board: state.board };
  if (state.board === state.boards.length - 1) return [cleared, win(state)];
  if (state.shots === 0) return [cleared, lose(state)];
  state.phase = 'summary';
  return [cleared];
}

/** Clears the field and begins a turn, or loses the run if no shot is left (docs/playing.md, rule 2). */
export function nextTurn(state: State, { isPuzzle }: Pick<Mode, 'isPuzzle'> = {}): Event[] {
  tidyField(state);
  if (state.shots === 0) return [lose(state)];
  state.phase = 'aiming';
  state.turn += 1;
  state.tally = freshTally(state.score);
  if (!isPuzzle) {
    pickGreenPeg(state);
    rollForPowerup(state);
  }
  const pegs = standingPegs(state).map(({ id, colour, shape, at }) => ({ id, colour, shape, ...at }));
  return [{ type: 'turn-started', board: state.board, turn: state.turn, shots: state.shots, pegs }];
}

/** Removes all that lasts only for a turn. */
function tidyField(state: State): void {
  removeAllBalls(state);
  removePowerup(state);
  state.sparks = [];
  state.backlog = [];
  restoreGreenPeg(state);
}

function win(state: State): Event {
  state.phase = 'won';
  return { type: 'run-won', bonus: scoreUnusedShots(state) };
}

function lose(state: State): Event {
  state.phase = 'lost';
  return { type: 'run-lost' };
}
