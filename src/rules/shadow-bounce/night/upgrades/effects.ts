// What several upgrades do or ask.

import { capSpeed } from '../../../bodies';
import { FIELD } from '../../../field';
import { directionTo, distance, type Vector } from '../../../vector';
import { throwExtraBall } from '../../balls';
import { traceBeam } from '../../beam';
import { isKind } from '../../kinds/kind';
import { lantern, takeInSight } from '../../kinds/lantern';
import { shine } from '../../kinds/prism';
import type { Event } from '../../messages';
import { modified } from '../../modifiers';
import { pegById, standingOfColour } from '../../pegs';
import type { Peg, State } from '../../state';
import { blast } from '../../strikes';
import { nightOf } from '../night';
import { claimant } from '../shot';
import type { Act, Moment } from './upgrade';

/** A peg's destruction. */
export type Destroyed = Extract<Event, { type: 'peg-destroyed' }>;

/** Straight up. */
export const UP: Vector = { x: 0, y: -1 };

/** A ball that is thrown at a peg goes about this many pixels a tick. */
const THROW_SPEED = 11;

/** Where the peg of an event is, or was. */
export function placeOf(state: State, { peg }: { readonly peg: number }): Vector {
  return pegById(state, peg).at;
}

/** The peg nearest to a point among some, if there are any. */
export function nearest(pegs: readonly Peg[], to: Vector): Peg | undefined {
  return pegs.toSorted((a, b) => distance(a.at, to) - distance(b.at, to))[0];
}

/** The standing red peg nearest to a point, if any. */
export function nearestRed(state: State, to: Vector): Peg | undefined {
  return nearest(standingOfColour(state, 'red'), to);
}

/** Whether an event is a ball's striking down a peg whose number in the shot is a multiple of `every`. */
export function isEveryHit(state: State, { cause }: Destroyed, every: number): boolean {
  return cause === 'ball' && nightOf(state).shot.hits % every === 0;
}

/** Whether no upgrade has been thanked for a peg yet. */
export function isUnowned(state: State, { peg }: Destroyed): boolean {
  return claimant(nightOf(state).shot.pegClaims, peg) === undefined;
}

/** Shows where a piece that an upgrade placed does its work. */
export function ifPlacedBy(upgrade: string): (event: { readonly peg: number }, moment: Moment) => Act | null {
  return (event, { state }) =>
    nightOf(state).placedBy[event.peg] === upgrade ? { at: placeOf(state, event) } : null;
}

/** A flash from any point. */
export function burst({ state, striker }: Moment, at: Vector, radius: number): Event[] {
  return [
    { type: 'light-burst', ball: striker.id, x: at.x, y: at.y, radius },
    ...takeInSight(state, at, radius, striker),
  ];
}

/** A beam from any point along a unit vector, which takes up to `pegs` pegs. */
export function fireBeam(
  { state, striker }: Moment,
  from: Vector,
  heading: Vector,
  pegs: number,
  through: Peg | null = null,
): Event[] {
  const { effects, ...beam } = shine(state, traceBeam(state, through, from, heading), pegs, striker);
  return [{ type: 'beam-fired', ball: striker.id, ...beam }, ...effects];
}

/** Such a beam towards the nearest red peg, or null if there is none in range. */
export function beamAtRed(
  moment: Moment,
  at: Vector,
  pegs: number,
  range = Number.POSITIVE_INFINITY,
): Act | null {
  const red = nearestRed(moment.state, at);
  const heading = red && distance(at, red.at) <= range ? directionTo(at, red.at) : null;
  return heading && { at, events: fireBeam(moment, at, heading, pegs) };
}

/** The velocity that would carry a ball from a point to the nearest red peg, or null if there is none. */
export function throwAtRed(state: State, from: Vector): Vector | null {
  const to = nearestRed(state, from)?.at;
  if (!to) return null;
  const ticks = Math.max(1, distance(from, to) / THROW_SPEED);
  const fall = (modified(state, 'gravity') * ticks) / 2;
  return capSpeed({ x: (to.x - from.x) / ticks, y: (to.y - from.y) / ticks - fall }, state.tuning);
}

/** Throws a new ball from a point at the nearest red peg, or gives null if there is none. */
export function addBallAtRed(state: State, at: Vector, fire: boolean): Act | null {
  const velocity = throwAtRed(state, at);
  const events = velocity ? throwExtraBall(state, at, velocity, fire) : [];
  return events.length > 0 ? { at, events } : null;
}

/** Where a ball that comes back from the floor starts. */
export function justAboveFloor(state: State, x: number): Vector {
  return { x, y: FIELD.height - modified(state, 'ballRadius') };
}

/** The standing lanterns. */
export function lanternsOf(state: State): Peg[] {
  return standingOfColour(state, 'grey').filter((peg) => isKind(state, peg, lantern));
}

/** A blast at the peg of an event. */
export function explode({ state, striker }: Moment, event: { readonly peg: number }): Act {
  return { at: placeOf(state, event), events: blast(state, pegById(state, event.peg), striker) };
}
