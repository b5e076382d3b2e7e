import { FIELD } from '../../../field';
import { bucketCentre, bucketCentres } from '../../bucket';
import { hasBucket } from '../../goals';
import type { Event } from '../../messages';
import { modified } from '../../modifiers';
import type { State } from '../../state';
import { nightOf } from '../night';
import { multiplierOf } from '../shot';
import { addBallAtRed, fireBeam, justAboveFloor, UP } from './effects';
import type { Act, Upgrade } from './upgrade';

type Left = Extract<Event, { type: 'ball-left' }>;

const LIGHTHOUSE_PEGS = 4;
const MORTAR = { degrees: [-18, 0, 18], speed: 13 };
const SAVINGS = 'saved multiplier';

/** The upgrades of the bucket and of catches. */
export const BUCKET_UPGRADES: readonly Upgrade[] = [
  {
    id: 'barrel',
    name: 'Barrel',
    family: 'bucket',
    mostStacks: 3,
    sentence: 'The bucket is 80 px wider.',
    again: '80 px more',
    bonuses: { bucketWidth: 80 },
    on: {
      'ball-left'(event, { state }) {
        const gap = Math.min(...bucketCentres(state).map(({ x }) => Math.abs(x - event.x)));
        return event.caught && gap > reachOf(state, state.tuning.bucketWidth) ? extraCatch(event) : null;
      },
    },
  },
  {
    id: 'second-bucket',
    name: 'Second bucket',
    family: 'bucket',
    mostStacks: 1,
    sentence: 'A second bucket mirrors the first.',
    bonuses: { buckets: 1 },
    on: {
      'ball-left': (event, { state }) =>
        event.caught && Math.abs(state.bucket.x - event.x) > reachOf(state, modified(state, 'bucketWidth'))
          ? extraCatch(event)
          : null,
    },
  },
  {
    id: 'mortar',
    name: 'Mortar',
    family: 'bucket',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: "A shot's first catch also throws a fire ball back up, at the nearest red.",
    again: 'one more catch',
    on: {
      'ball-left': ({ x, caught }, { state }) =>
        caught ? addBallAtRed(state, justAboveFloor(state, x), true) : null,
    },
  },
  {
    id: 'lighthouse',
    name: 'Lighthouse',
    family: 'bucket',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: `When a shot's first ball falls, the bucket fires a beam straight up, through ${LIGHTHOUSE_PEGS} pegs.`,
    again: 'one more ball',
    on: {
      'ball-left'(_, moment) {
        if (!hasBucket(moment.state)) return null;
        const events = bucketCentres(moment.state).flatMap((from) =>
          fireBeam(moment, from, UP, LIGHTHOUSE_PEGS),
        );
        return { at: bucketCentre(moment.state), events };
      },
    },
  },
  {
    id: 'savings',
    name: 'Savings',
    family: 'bucket',
    mostStacks: 1,
    sentence: "A board's next shot starts with half of this one's multiplier, or all of it after a catch.",
    on: {
      'ball-left'(_, { state }) {
        const multiplier = multiplierOf(nightOf(state).shot);
        state.counters = {
          ...state.counters,
          [SAVINGS]: Math.floor(state.tally.hasCatch ? multiplier : multiplier / 2),
        };
        return null;
      },
      'shot-fired'(at, { state }) {
        const multiplier = (state.counters[SAVINGS] ?? 0) - 1;
        return multiplier > 0 ? { at, multiplier } : null;
      },
    },
  },
];

/** How far from a bucket's centre a ball can fall and be caught. */
function reachOf(state: State, width: number): number {
  return width / 2 + modified(state, 'ballRadius');
}

function extraCatch({ x, winsNoShot }: Left): Act {
  return { at: { x, y: FIELD.height }, shots: winsNoShot ? 0 : 1 };
}
