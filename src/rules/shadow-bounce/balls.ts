import type { Motion } from '../bodies';
import { FIELD } from '../field';
import { directionTo, scale, type Vector } from '../vector';
import type { BallView, Event } from './messages';
import { freshStallCheck, isOvertime } from './release';
import type { Ball, State, Striker } from './state';

/** Where every shot starts. */
export const LAUNCHER: Vector = { x: FIELD.width / 2, y: 32 };

/** The most balls in play at once. */
const MOST_BALLS = 12;

const STRAIGHT_DOWN: Vector = { x: 0, y: 1 };

/** The unit vector along which a shot at `aim` leaves the launcher (docs/playing.md, rule 3). */
export function launchDirection(aim: Vector): Vector {
  return directionTo(LAUNCHER, aim) ?? STRAIGHT_DOWN;
}

/** Puts a normal ball in play (docs/playing.md, rule 3). */
export function launchBall(state: State, from: Vector, velocity: Vector): Event {
  const ball = addBall(state, from, velocity, false);
  return { type: 'shot-fired', ball: ball.id, ...viewBall(ball) };
}

/** Sends one more ball of the striking ball's type from a point along a unit vector, at the launch speed. */
export function addExtraBall(state: State, from: Vector, direction: Vector, striker: Striker): Event[] {
  return throwExtraBall(state, from, scale(direction, state.tuning.launchSpeed), striker.fire);
}

/** Puts one more ball in play, unless there are as many as there can be. None joins in overtime, so that every turn ends. */
export function throwExtraBall(state: State, from: Vector, velocity: Vector, fire: boolean): Event[] {
  if (state.balls.length >= MOST_BALLS || isOvertime(state)) return [];
  const ball = addBall(state, from, velocity, fire);
  return [{ type: 'ball-added', ball: ball.id, ...viewBall(ball) }];
}

/** Puts each ball where physics has moved it. */
export function moveBalls(state: State, motions: readonly Motion[]): void {
  for (const { id, at, velocity } of motions) {
    const ball = ballById(state, id);
    ball.at = at;
    ball.velocity = velocity;
  }
}

/** Takes one ball out of play. */
export function removeBall(state: State, gone: Ball): void {
  state.balls = state.balls.filter((ball) => ball !== gone);
}

/** Takes every ball out of play. */
export function removeAllBalls(state: State): void {
  state.balls = [];
}

/** The ball with this id, if it is still in play. */
export function findBall(state: State, id: number): Ball | undefined {
  return state.balls.find((ball) => ball.id === id);
}

/** The same, for a ball that must be. */
export function ballById(state: State, id: number): Ball {
  const ball = findBall(state, id);
  if (!ball) throw new RangeError(`There is no ball ${id} in play.`);
  return ball;
}

/** A ball's public fields. */
export function viewBall({ at, velocity, fire }: Ball): BallView {
  return { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y, fire };
}

function addBall(state: State, at: Vector, velocity: Vector, fire: boolean): Ball {
  const stall = freshStallCheck(state, at.y);
  const ball: Ball = { id: state.nextBallId++, at, velocity, fire, released: false, stall };
  state.balls.push(ball);
  return ball;
}
