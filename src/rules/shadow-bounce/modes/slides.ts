import type { Rebound } from '../../bodies';
import { intoFrame, outOfFrame, ownHalfSize, pointOnArc, radiusOf } from '../../shapes';
import { add, addScaled, directionTo, distance, dot, length, scale, type Vector, ZERO } from '../../vector';
import { modified } from '../modifiers';
import type { Ball, Peg, State } from '../state';

/** A slide starts with a hit this glancing, as the share of the ball's speed that goes into the brick. */
const GLANCING = 0.6;
const SLOWEST_SLIDE = 4;
/** The next brick of a row is about a brick's length on, and its face is turned by less than 30°. */
const NEXT = { gap: 1, slackShare: 14 / 32, leastCosine: 0.866 };

/**
 * Steers a ball that has glanced off a brick onto the next one in its row, at the same speed. A bounce alone
 * would not do it: the brick is gone at once, so the ball would drop behind the next and strike its end.
 */
export function followBricks(state: State, brick: Peg, ball: Ball, { normal, speed: into }: Rebound): void {
  const speed = length(ball.velocity);
  if (brick.shape === 'round' || ball.piercing || speed < SLOWEST_SLIDE || into > GLANCING * speed) return;
  const along = { x: -normal.y, y: normal.x };
  const span = 2 * radiusOf(brick.outline);
  const ahead = placeAlong(brick, scale(along, Math.sign(dot(ball.velocity, along))), span + NEXT.gap);
  const next = state.pegs.find(
    (peg) => peg.standing && peg.shape !== 'round' && distance(peg.at, ahead) < NEXT.slackShare * span,
  );
  if (!next) return;
  const { outwards, depth } = faceOf(next, normal);
  const seat = addScaled(next.at, outwards, depth + modified(state, 'ballRadius'));
  const ticks = distance(ball.at, seat) / speed;
  const { x, y } = addScaled(seat, next.velocity ?? ZERO, ticks);
  const heading = directionTo(ball.at, { x, y: y - (modified(state, 'gravity') * ticks * ticks) / 2 });
  // On the outside of a curve the next face falls away, and the ball flies off.
  if (heading && dot(outwards, normal) > NEXT.leastCosine && dot(heading, outwards) < 0)
    ball.velocity = scale(heading, speed);
}

/** The point so far from a brick along a unit vector, or round its ring that way if it is bent. */
function placeAlong({ at, outline }: Peg, way: Vector, pixels: number): Vector {
  if (outline.kind !== 'arc') return addScaled(at, way, pixels);
  return add(at, pointOnArc(outline, Math.sign(dot(way, outline.axis)) * pixels));
}

/** The face of a brick that looks most nearly one way, and how far it is from the brick's centre. */
function faceOf({ outline }: Peg, way: Vector): { outwards: Vector; depth: number } {
  const { x, y } = intoFrame(outline, way);
  const half =
    outline.kind === 'arc' ? { x: outline.width / 2, y: outline.height / 2 } : ownHalfSize(outline);
  const isEnd = Math.abs(x) > Math.abs(y);
  return {
    outwards: outOfFrame(outline, isEnd ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) }),
    depth: isEnd ? half.x : half.y,
  };
}
