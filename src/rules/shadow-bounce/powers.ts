import { msg, type Translatable } from '../../i18n/translatable';
import { segmentCrosses } from '../geometry';
import { rowById } from '../tables';
import type { Vector } from '../vector';
import { distance } from '../vector';
import { addExtraBall } from './balls';
import type { Event } from './messages';
import { addModifier } from './modifiers';
import { bodyOf, isDestructible, isSensorPeg, standingPegs } from './pegs';
import type { Modifier, Peg, State, Striker } from './state';
import { destroyPeg } from './strikes';

/** How far a flare's light reaches. */
export const FLARE_RADIUS = 150;

/** Multiball sends its two balls up and out (docs/playing.md, rule 9). */
const UP_AND_OUT: readonly Vector[] = [-1, 1].map((side) => ({ x: side * Math.SQRT1_2, y: -Math.SQRT1_2 }));

/** Something that a green peg can release. */
export interface Power {
  /** Replays store it, so it never changes. */
  readonly id: string;
  /** What a board's file may call it, beside its id. */
  readonly alias?: string;
  readonly name: Translatable;
  /** Ends the sentence "Green gives <name>: ". */
  readonly description: Translatable;
  /** Its lasting effect, which starts as it is released. */
  readonly modifier?: Pick<Modifier, 'turnsLeft' | 'factors'>;
  /** Its effect at once, given the ball that destroyed the green peg. */
  onRelease?(state: State, ball: Striker, green: Peg): Event[];
}

/** The power in a mode that has no choice of them, and on a board that names none. */
export const DEFAULT_POWER = 'multiball';

/** Every power, in the order in which the map lists them. */
export const POWERS: readonly Power[] = [
  {
    id: DEFAULT_POWER,
    name: msg('power|Multiball'),
    description: msg('two more balls'),
    onRelease: (state, ball, green) => UP_AND_OUT.flatMap((way) => addExtraBall(state, green.at, way, ball)),
  },
  {
    id: 'long-guide',
    name: msg('power|Long guide'),
    description: msg('the guide shows two bounces, for three shots'),
    modifier: { turnsLeft: 4, factors: { guideStrikes: 3 } },
  },
  {
    id: 'fire',
    alias: 'fire ball',
    name: msg('power|Fire ball'),
    description: msg('every hit is a blast'),
    onRelease(_, ball) {
      ball.fire = true;
      return [];
    },
  },
  {
    id: 'wide-bucket',
    name: msg('power|Wide bucket'),
    description: msg('twice the bucket, for this shot and three more'),
    modifier: { turnsLeft: 4, factors: { bucketWidth: 2 } },
  },
  {
    id: 'piercing',
    alias: 'piercing ball',
    name: msg('power|Piercing ball'),
    description: msg('the ball cuts straight through'),
    onRelease(_, ball) {
      ball.piercing = true;
      return [];
    },
  },
  {
    id: 'flare',
    name: msg('power|Flare'),
    description: msg('a light that destroys all it reaches'),
    onRelease: flare,
  },
];

/** The power with this id. Throws a `RangeError` if there is none. */
export function powerById(id: string, powers = POWERS): Power {
  return rowById('power', powers, id);
}

/** Releases a power from a green peg that a ball has destroyed. */
export function releasePower(
  state: State,
  { id, modifier, onRelease }: Power,
  ball: Striker,
  green: Peg,
): Event[] {
  if (modifier) addModifier(state, { id, stacks: 1, ...modifier });
  return onRelease?.(state, ball, green) ?? [];
}

/** Destroys the pegs whose centres the light reaches, and spares those in the shadow of another. */
function flare(state: State, ball: Striker, { at: from }: Peg): Event[] {
  const near = standingPegs(state).filter(
    ({ id, at }) => distance(at, from) <= FLARE_RADIUS && !isSensorPeg(state, id),
  );
  return near
    .filter(
      (peg) =>
        isDestructible(peg) &&
        !near.some((other) => other !== peg && segmentCrosses(bodyOf(other), from, peg.at)),
    )
    .flatMap((peg) => destroyPeg(state, peg, ball, 'flash'));
}
