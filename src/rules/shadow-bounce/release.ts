import { TICKS_PER_SECOND } from '../field';
import type { Event } from './messages';
import { isDestructible, pegById } from './pegs';
import type { Ball, Peg, StallCheck, State } from './state';

/** Progress made just now, by a ball that has been as low as `lowest`. */
export function freshStallCheck(state: State, lowest: number): StallCheck {
  return { tick: state.tick, lowest, greyStrikes: 0 };
}

/** Destroying a peg shows that a ball is not stuck. */
export function noteDestruction(state: State, id: number): void {
  const ball = state.balls.find((each) => each.id === id);
  if (ball) ball.stall = freshStallCheck(state, ball.stall.lowest);
}

/** Counts a strike on a grey peg towards the ball's release. */
export function noteGreyStrike(ball: Ball): void {
  ball.stall = { ...ball.stall, greyStrikes: ball.stall.greyStrikes + 1 };
}

/** Releases the balls that are getting nowhere among grey pegs (docs/playing.md, rule 18). */
export function releaseStalledBalls(state: State): Event[] {
  const events: Event[] = [];
  for (const ball of state.balls) {
    if (ball.at.y >= ball.stall.lowest + state.tuning.stallMargin)
      ball.stall = freshStallCheck(state, ball.at.y);
    if (ball.released || !isStalled(state, ball.stall)) continue;
    ball.released = true;
    events.push({ type: 'ball-released', ball: ball.id });
  }
  return events;
}

/** Releases a ball that pegs have closed on, unless it has made room by destroying one of them. */
export function releasePinnedBall(state: State, ball: Ball, pegs: readonly number[]): Event[] {
  if (ball.released || !pegs.every((id) => pegById(state, id).standing)) return [];
  ball.released = true;
  return [{ type: 'ball-released', ball: ball.id }];
}

/** Whether the turn has gone on so long that every ball passes through every peg (docs/playing.md, rule 18). */
export function isOvertime(state: State): boolean {
  return state.tick - state.shotTick >= state.tuning.overtimeSeconds * TICKS_PER_SECOND;
}

/** Whether a ball would bounce off a peg. */
export function stopsBall(state: State, peg: Peg, ball: Ball): boolean {
  return peg.standing && !isOvertime(state) && (!ball.released || isDestructible(peg));
}

/** Lossless bounces are slow, so time alone would release balls from ordinary shots. */
function isStalled({ tick, tuning }: State, stall: StallCheck): boolean {
  return (
    tick - stall.tick >= tuning.stallSeconds * TICKS_PER_SECOND && stall.greyStrikes >= tuning.stallStrikes
  );
}
