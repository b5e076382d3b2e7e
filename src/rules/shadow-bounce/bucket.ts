import type { Sensor } from '../bodies';
import { FIELD } from '../field';
import { clamp, type Vector } from '../vector';
import { modified } from './modifiers';
import type { Bucket, State } from './state';

/** The bucket's id among sensors. */
export const BUCKET_SENSOR = 'bucket';

const SECOND_BUCKET_SENSOR = 'second bucket';

/** The bucket's height. Its width is a tuning value. */
export const BUCKET_HEIGHT = 48;

/** The bucket at the start of a run. */
export const STARTING_BUCKET: Bucket = { x: FIELD.width / 2, heading: -1 };

/** Moves the bucket one tick along, reversing when its edge reaches a side (docs/playing.md, rule 14). */
export function moveBucket(state: State): void {
  const { bucketSpeed } = state.tuning;
  const leftmost = modified(state, 'bucketWidth') / 2;
  const rightmost = FIELD.width - leftmost;
  const x = clamp(state.bucket.x + state.bucket.heading * bucketSpeed, leftmost, rightmost);
  if (x === leftmost) state.bucket = { x, heading: 1 };
  else state.bucket = { x, heading: x === rightmost ? -1 : state.bucket.heading };
}

/** The bucket's centre. It stands on the bottom of the field. */
export function bucketCentre(state: State): Vector {
  return { x: state.bucket.x, y: FIELD.height - BUCKET_HEIGHT / 2 };
}

/** The centre of each bucket. A second one mirrors the first. */
export function bucketCentres(state: State): Vector[] {
  const first = bucketCentre(state);
  return modified(state, 'buckets') > 1 ? [first, { ...first, x: FIELD.width - first.x }] : [first];
}

/** The buckets, for physics. */
export function bucketSensors(state: State): Sensor[] {
  const shape = { kind: 'box', width: modified(state, 'bucketWidth'), height: BUCKET_HEIGHT } as const;
  return bucketCentres(state).map((at, index) => ({
    id: index > 0 ? SECOND_BUCKET_SENSOR : BUCKET_SENSOR,
    at,
    shape,
  }));
}

/** Whether a sensor is a bucket. */
export function isBucket(sensor: string): boolean {
  return sensor === BUCKET_SENSOR || sensor === SECOND_BUCKET_SENSOR;
}
