import { capSpeed } from '../../../bodies';
import { FIELD } from '../../../field';
import { addExtraBall, throwExtraBall } from '../../balls';
import { modified } from '../../modifiers';
import { nightOf } from '../night';
import { addBallAtRed, ballOf, isEveryHit, justAboveFloor, placeOf, throwAtRed, UP } from './effects';
import type { Upgrade } from './upgrade';

const SPLITTER_PEGS = 12;
const MOTH_HITS = 3;

/** The upgrades of balls, and of how they fly. */
export const BALL_UPGRADES: readonly Upgrade[] = [
  {
    id: 'twin',
    name: 'Twin',
    family: 'balls',
    mostStacks: 2,
    usesPerBoard: 2,
    sentence: "A board's first 2 shots fire a second ball, the mirror image of the first.",
    again: '2 more shots',
    on: {
      'shot-fired': ({ x, y, vx, vy }, { state }) => ({
        at: { x, y },
        events: throwExtraBall(state, { x, y }, { x: -vx, y: vy }, false),
      }),
    },
  },
  {
    id: 'trampoline',
    name: 'Trampoline',
    family: 'balls',
    mostStacks: 2,
    usesPerBoard: 2,
    sentence: '2 times a board, a ball that misses the bucket bounces off the floor towards a red.',
    again: '2 more times',
    on: {
      'ball-left': ({ x, caught }, { state, striker }) =>
        caught ? null : addBallAtRed(state, justAboveFloor(state, x), striker.fire),
    },
  },
  {
    id: 'splitter',
    name: 'Splitter',
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: `A shot's ${SPLITTER_PEGS}th peg throws up a new ball.`,
    again: `one more ball, ${SPLITTER_PEGS} pegs later`,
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
    name: 'Moth',
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: `After a shot's ${MOTH_HITS}rd hit, the ball darts at the nearest red.`,
    again: `once more, ${MOTH_HITS} hits later`,
    on: {
      'peg-destroyed'(event, { state }) {
        const ball = isEveryHit(state, event, MOTH_HITS) ? ballOf(state, event) : undefined;
        const velocity = ball && throwAtRed(state, ball.at);
        if (!ball || !velocity) return null;
        ball.velocity = velocity;
        return { at: ball.at };
      },
    },
  },
  {
    id: 'full-moon',
    name: 'Full moon',
    family: 'balls',
    mostStacks: 1,
    sentence: 'Balls are 50% wider, and gravity pulls 15% less.',
    factors: { ballRadius: 1.5, gravity: 0.85 },
    on: { 'shot-fired': (at) => ({ at }) },
  },
  {
    id: 'spring',
    name: 'Spring',
    family: 'balls',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: 'Once a shot, a hit in the lowest third of the field kicks the ball back up to the top.',
    again: 'once more a shot',
    on: {
      'peg-destroyed'(event, { state }) {
        const ball = event.cause === 'ball' ? ballOf(state, event) : undefined;
        if (!ball || ball.at.y < (2 * FIELD.height) / 3) return null;
        const rise = Math.sqrt(2 * modified(state, 'gravity') * ball.at.y);
        ball.velocity = capSpeed({ x: ball.velocity.x / 2, y: -rise }, state.tuning);
        return { at: ball.at, balls: [ball.id] };
      },
    },
  },
];
