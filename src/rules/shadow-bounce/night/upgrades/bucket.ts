import { msg } from '../../../../i18n/translatable';
import { FIELD } from '../../../field';
import { direction } from '../../../trigonometry';
import { scale, turn } from '../../../vector';
import { throwExtraBall } from '../../balls';
import { bucketCentre, bucketCentres } from '../../bucket';
import { hasBucket } from '../../goals';
import type { Event } from '../../messages';
import { modified } from '../../modifiers';
import type { State } from '../../state';
import { freeShotWorth } from '../levels';
import { nightOf } from '../night';
import { multiplierOf, worthOf } from '../shot';
import { fireBeam, justAboveFloor, UP } from './effects';
import type { Act, Upgrade } from './upgrade';

type Left = Extract<Event, { type: 'ball-left' }>;

const LIGHTHOUSE_PEGS = 4;
const MORTAR = { degrees: [-18, 0, 18], speed: 13 };

/** The upgrades of the bucket, and of winning shots back. */
export const BUCKET_UPGRADES: readonly Upgrade[] = [
  {
    id: 'barrel',
    name: msg('upgrade|Barrel'),
    family: 'bucket',
    mostStacks: 3,
    sentence: msg('The bucket is 80 px wider.'),
    again: msg('80 px more'),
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
    name: msg('upgrade|Second bucket'),
    family: 'bucket',
    mostStacks: 1,
    sentence: msg('A second bucket mirrors the first.'),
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
    name: msg('upgrade|Mortar'),
    family: 'bucket',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg("A shot's first catch also fires {balls} fire balls up from the bucket.", {
      balls: MORTAR.degrees.length,
    }),
    again: msg('one more catch'),
    on: {
      'ball-left'({ x, caught }, { state }) {
        if (!caught) return null;
        const at = justAboveFloor(state, x);
        const velocities = MORTAR.degrees.map((degrees) => scale(turn(UP, direction(degrees)), MORTAR.speed));
        return { at, events: velocities.flatMap((velocity) => throwExtraBall(state, at, velocity, true)) };
      },
    },
  },
  {
    id: 'lighthouse',
    name: msg('upgrade|Lighthouse'),
    family: 'bucket',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg(
      "When a shot's first ball falls, the bucket fires a beam straight up, through {pegs} pegs.",
      { pegs: LIGHTHOUSE_PEGS },
    ),
    again: msg('one more ball'),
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
    name: msg('upgrade|Savings'),
    family: 'bucket',
    mostStacks: 1,
    sentence: msg("A shot too small to win one back hands its points and multiplier on to the board's next."),
    on: {
      'shot-fired'(at, { state }) {
        const { lastShot } = nightOf(state);
        if (lastShot.points === 0 || worthOf(lastShot) >= freeShotWorth(state)) return null;
        return { at, points: lastShot.points, multiplier: multiplierOf(lastShot) - 1 };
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
