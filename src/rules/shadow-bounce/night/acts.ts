import { addToCounter } from '../counters';
import type { Event } from '../messages';
import { pegById } from '../pegs';
import type { State, Striker } from '../state';
import { nightOf, updateShot } from './night';
import type { Claim } from './night-state';
import { addEarnings, addShare, countEvent, creditPeg, shareOf } from './shot';
import type { Destroyed } from './upgrades/effects';
import { upgradeById } from './upgrades/table';
import type { Act, Hook, Upgrade } from './upgrades/upgrade';

/** No upgrade acts more often than this in a shot, whatever the board. With the cap on balls and overtime, it ends every turn. */
export const MOST_ACTS = 150;

/** Counts an event towards the shot, and lets each upgrade answer it, in the order of their table. */
export function answerEvent(state: State, event: Event, striker: Striker): Event[] {
  const events: Event[] = [];
  countEvent(state, event);
  for (const { id, stacks } of nightOf(state).upgrades) {
    const upgrade = upgradeById(id);
    // The table pairs each hook with its type of event, which the compiler cannot follow through a lookup.
    const hook = upgrade.on?.[event.type] as Hook<Event> | undefined;
    const act = hook && hasUseLeft(state, upgrade, stacks) && hook(event, { state, striker, stacks });
    if (act) events.push(...record(state, upgrade, act));
  }
  if (event.type === 'peg-destroyed') creditPeg(state, event, reachedBy(state, event));
  return events;
}

function reachedBy(state: State, { peg, cause }: Destroyed): string | undefined {
  return nightOf(state).upgrades.find(({ id }) =>
    upgradeById(id).hasReached?.(state, pegById(state, peg), cause),
  )?.id;
}

function hasUseLeft(
  state: State,
  { id, usesPerShot = MOST_ACTS, usesPerBoard }: Upgrade,
  stacks: number,
): boolean {
  return (
    shareOf(state, id).acts < Math.min(MOST_ACTS, usesPerShot * stacks) &&
    (usesPerBoard === undefined || (state.counters[id] ?? 0) < usesPerBoard * stacks)
  );
}

/** Notes what an upgrade has done, and gives the event that shows it, followed by its effects. */
function record(state: State, { id, usesPerBoard }: Upgrade, act: Act): Event[] {
  const { at, events = [], points = 0, multiplier = 0, shots = 0 } = act;
  const { shot } = nightOf(state);
  const pegs = act.pegs ?? events.flatMap((event) => (event.type === 'peg-destroyed' ? event.peg : []));
  const balls = act.balls ?? events.flatMap((event) => (event.type === 'ball-added' ? event.ball : []));
  const claimsTo = (ids: readonly number[]): Claim[] => ids.map((each) => ({ id: each, upgrade: id }));
  updateShot(state, {
    points: shot.points + points,
    bonus: shot.bonus + multiplier,
    pegClaims: [...shot.pegClaims, ...claimsTo(pegs)],
    ballClaims: [...shot.ballClaims, ...claimsTo(balls)],
  });
  addShare(state, id, { acts: 1, points, multiplier });
  addEarnings(state, id, { acts: 1, shots });
  if (usesPerBoard) addToCounter(state, id);
  return [{ type: 'upgrade-acted', upgrade: id, x: at.x, y: at.y, pegs, points, multiplier }, ...events];
}
