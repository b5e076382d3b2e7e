import type { Rebound } from '../../bodies';
import { award } from '../../run-state';
import { distance, dot, length } from '../../vector';
import type { Event } from '../messages';
import { pegById } from '../pegs';
import type { Ball, Peg, State } from '../state';
import { freeShotWorth } from './levels';
import { FRESH_SHOT, nightOf, updateNight, updateShot } from './night';
import type { Claim, Earnings, Share, Shot } from './night-state';

/** Each so many pegs of a shot add one to its multiplier. */
export const PEGS_PER_MULTIPLIER = 4;

const NO_EARNINGS: Earnings = { acts: 0, pegs: 0, points: 0, shots: 0 };
const NO_SHARE: Share = { acts: 0, points: 0, multiplier: 0 };

/** What a shot's points are multiplied by. */
export function multiplierOf({ pegs, bonus }: Shot): number {
  return 1 + Math.floor(pegs / PEGS_PER_MULTIPLIER) + bonus;
}

/** What a shot has scored. */
export function worthOf(shot: Shot): number {
  return shot.points * multiplierOf(shot);
}

/** What an upgrade has added to the shot. */
export function shareOf(state: State, upgrade: string): Share {
  return nightOf(state).shot.shares[upgrade] ?? NO_SHARE;
}

/** What an upgrade has done in the run. The points of a shot join it when the turn ends. */
export function earningsOf(state: State, upgrade: string): Earnings {
  return nightOf(state).earnings[upgrade] ?? NO_EARNINGS;
}

/** Counts an event towards the shot. Call it before the upgrades see the event. */
export function countEvent(state: State, event: Event): void {
  const { shot } = nightOf(state);
  const { pegs, reds, hits, points, paid } = shot;
  if (event.type === 'shot-fired') updateNight(state, { lastShot: shot, shot: FRESH_SHOT });
  if (event.type === 'lantern-flashed' || event.type === 'beam-cast')
    updateShot(state, { lastLight: event.peg });
  if (event.type === 'blast') updateShot(state, { blasts: [...shot.blasts, pegById(state, event.peg).at] });
  if (event.type !== 'peg-destroyed') return;
  updateShot(state, {
    pegs: pegs + 1,
    reds: reds + Number(event.colour === 'red'),
    hits: hits + Number(event.cause === 'ball'),
    points: points + event.points,
    // Destroying the peg has scored it once already.
    paid: paid + event.points,
  });
}

/** Notes how squarely a ball came at a peg. The bounce has left its speed along the surface as it was, but for any friction. */
export function noteStrike(state: State, peg: Peg, ball: Ball, { at, normal, speed }: Rebound): void {
  const along = dot(ball.velocity, { x: -normal.y, y: normal.x });
  const offset = (distance(at, peg.at) * Math.abs(along)) / length({ x: along, y: speed });
  updateShot(state, { strikeOffsets: { ...nightOf(state).shot.strikeOffsets, [peg.id]: offset || 0 } });
}

/**
 * Counts a destroyed peg for the upgrade that brought it within reach, if one did. Or else for the one that took it, or that placed
 * its light or added its ball. Call it after the upgrades.
 */
export function creditPeg(
  state: State,
  { peg, ball, cause, points }: Extract<Event, { type: 'peg-destroyed' }>,
  reachedBy: string | undefined,
): void {
  const { shot, placedBy } = nightOf(state);
  const isByLight = cause === 'flash' || cause === 'beam';
  const owner =
    reachedBy ??
    claimant(shot.pegClaims, peg) ??
    (isByLight ? placedBy[shot.lastLight ?? -1] : undefined) ??
    claimant(shot.ballClaims, ball);
  if (owner === undefined) return;
  addShare(state, owner, { points });
  addEarnings(state, owner, { pegs: 1 });
}

/** The upgrade that first claimed a peg or a ball, if any has. */
export function claimant(claims: readonly Claim[], claimed: number): string | undefined {
  return claims.find(({ id }) => id === claimed)?.upgrade;
}

/** Adds to what an upgrade has added to the shot. */
export function addShare(state: State, upgrade: string, more: Partial<Share>): void {
  updateShot(state, {
    shares: { ...nightOf(state).shot.shares, [upgrade]: sum(shareOf(state, upgrade), more) },
  });
}

/** Adds to what an upgrade has done in the run. */
export function addEarnings(state: State, upgrade: string, more: Partial<Earnings>): void {
  updateNight(state, {
    earnings: { ...nightOf(state).earnings, [upgrade]: sum(earningsOf(state, upgrade), more) },
  });
}

/** Brings the score up to the shot's worth, and wins a shot back the first time that is enough. */
export function payShot(state: State): Event[] {
  const { shot } = nightOf(state);
  const worth = worthOf(shot);
  if (worth === shot.paid) return [];
  award(state, worth - shot.paid);
  updateShot(state, { paid: worth });
  if (state.tally.hasFreeShot || worth < freeShotWorth(state)) return [];
  state.tally.hasFreeShot = true;
  state.shots += 1;
  return [{ type: 'free-shot' }];
}

/** Ends a shot. An upgrade earns its own points times the whole multiplier, and its own multiplier times the points that are nobody's. */
export function settleShot(state: State): Event {
  const { shot, bestShot } = nightOf(state);
  const multiplier = multiplierOf(shot);
  const shares = Object.entries(shot.shares);
  const plainPoints = shares.reduce((rest, [, { points }]) => rest - points, shot.points);
  for (const [upgrade, share] of shares)
    addEarnings(state, upgrade, { points: share.points * multiplier + share.multiplier * plainPoints });
  updateNight(state, { bestShot: Math.max(bestShot, worthOf(shot)) });
  return { type: 'shot-scored', pegs: shot.pegs, points: shot.points, multiplier };
}

function sum<Key extends string>(
  figures: Readonly<Record<Key, number>>,
  more: Partial<Record<Key, number>>,
): Record<Key, number> {
  const total: Record<Key, number> = { ...figures };
  for (const key in more) total[key] += more[key] ?? 0;
  return total;
}
