import { msg } from '../../../../i18n/translatable';
import { capSpeed } from '../../../bodies';
import { FIELD } from '../../../field';
import { radiusOf } from '../../../shapes';
import { addExtraBall, findBall, throwExtraBall } from '../../balls';
import { modified } from '../../modifiers';
import { nightOf } from '../night';
import { addBallAtRed, isEveryHit, justAboveFloor, placeOf, throwAtRed, UP } from './effects';
import type { Upgrade } from './upgrade';

const SPLITTER_PEGS = 12;
const MOTH_HITS = 3;

/** The upgrades of balls, and of how they fly. */
export const BALL_UPGRADES: readonly Upgrade[] = [
  {
    id: 'twin',
    name: msg('upgrade|Twin'),
    family: 'balls',
    mostStacks: 2,
    usesPerBoard: 2,
    sentence: msg("A board's first 2 shots fire a second ball, the mirror image of the first."),
    again: msg('2 more shots'),
    on: {
      'shot-fired': ({ x, y, vx, vy }, { state }) => ({
        at: { x, y },
        events: throwExtraBall(state, { x, y }, { x: -vx, y: vy }, false),
      }),
    },
  },
  {
    id: 'trampoline',
    name: msg('upgrade|Trampoline'),
    family: 'balls',
    mostStacks: 2,
    usesPerBoard: 2,
    sentence: msg('2 times a board, a ball that misses the bucket bounces off the floor towards a red.'),
    again: msg('2 more times'),
    on: {
      'ball-left': ({ x, caught }, { state, striker }) =>
        caught ? null : addBallAtRed(state, justAboveFloor(state, x), striker.fire),
    },
  },
  {
    id: 'splitter',
    name: msg('upgrade|Splitter'),
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg('A shot that takes {pegs} pegs throws up a new ball.', { pegs: SPLITTER_PEGS }),
    again: msg('one more ball, {pegs} pegs later', { pegs: SPLITTER_PEGS }),
    on: {
      'peg-destroyed'(event, { state, striker }) {
        if (nightOf(state).shot.pegs % SPLITTER_PEGS !== 0) return null;
        const at = placeOf(state, event);
        return { at, events: addExtraBall(state, at, UP, striker) };
      },
    },
  },
  {
    id: 'moth',
    name: msg('upgrade|Moth'),
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg('After {hits} hits in a shot, the ball darts at the nearest red.', { hits: MOTH_HITS }),
    again: msg('once more, {hits} hits later', { hits: MOTH_HITS }),
    on: {
      'peg-destroyed'(event, { state }) {
        const ball = isEveryHit(state, event, MOTH_HITS) ? findBall(state, event.ball) : undefined;
        const velocity = ball && throwAtRed(state, ball.at);
        if (!ball || !velocity) return null;
        ball.velocity = velocity;
        return { at: ball.at };
      },
    },
  },
  {
    id: 'full-moon',
    name: msg('upgrade|Full moon'),
    family: 'balls',
    mostStacks: 1,
    sentence: msg('Balls are 50% wider, and gravity pulls 15% less.'),
    factors: { ballRadius: 1.5, gravity: 0.85 },
    hasReached: (state, { id, outline }, cause) =>
      cause === 'ball' &&
      (nightOf(state).shot.strikeOffsets[id] ?? 0) > radiusOf(outline) + state.tuning.ballRadius,
    on: { 'shot-fired': (at) => ({ at }) },
  },
  {
    id: 'spring',
    name: msg('upgrade|Spring'),
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg('Once a shot, a hit in the lowest third of the field kicks the ball back up to the top.'),
    again: msg('once more a shot'),
    on: {
      'peg-destroyed'(event, { state }) {
        const ball = event.cause === 'ball' ? findBall(state, event.ball) : undefined;
        if (!ball || ball.at.y < (2 * FIELD.height) / 3) return null;
        const rise = Math.sqrt(2 * modified(state, 'gravity') * ball.at.y);
        ball.velocity = capSpeed({ x: ball.velocity.x / 2, y: -rise }, state.tuning);
        return { at: ball.at, balls: [ball.id] };
      },
    },
  },
];
