import { isWithin } from '../../geometry';
import { randomStream, sample } from '../../random';
import { halfSize, type Placed } from '../../shapes';
import { addScaled } from '../../vector';
import { arcThrough } from '../arcs';
import { LAUNCHER } from '../balls';
import { bodyOf, standingOfColour } from '../pegs';
import type { Peg, State } from '../state';
import { redsWanted } from './levels';

/** The way to a red peg is wider than a ball by this much on each side. */
const CLEARANCE = 4;
const ARC_STEPS = 32;

/**
 * Turns some blue pegs of a new board red, at most half of them. A shot can reach each directly once the blue ones have gone, so
 * that no run is lost to one red behind a lantern.
 */
export function pickOpenReds(state: State): void {
  const blues = standingOfColour(state, 'blue');
  const greys = standingOfColour(state, 'grey').map(bodyOf);
  const open = blues.filter((peg) => isInOpen(state, peg, greys));
  const count = Math.min(redsWanted(state), Math.ceil(blues.length / 2));
  const random = randomStream(state.seed, state.board, 'red');
  for (const peg of sample(random, open.length > 0 ? open : blues, count)) peg.colour = 'red';
}

/** Whether a shot could fly straight to a peg past some bodies. */
export function isInOpen({ tuning }: State, peg: Peg, bodies: readonly Placed<number>[]): boolean {
  const { launchSpeed, gravity, ballRadius } = tuning;
  const arc = arcThrough(peg.at, launchSpeed, gravity);
  if (!arc) return false;
  const middle = (LAUNCHER.x + peg.at.x) / 2;
  const reach = Math.abs(peg.at.x - middle) + ballRadius + CLEARANCE;
  const between = bodies.filter(({ at, shape }) => Math.abs(at.x - middle) <= reach + halfSize(shape).x);
  if (between.length === 0) return true;
  for (let step = 1; step < ARC_STEPS; step++) {
    const ticks = (arc.ticks * step) / ARC_STEPS;
    const { x, y } = addScaled(LAUNCHER, arc.velocity, ticks);
    const at = { x, y: y + (gravity * ticks * ticks) / 2 };
    if (between.some((body) => isWithin(body, at, ballRadius + CLEARANCE))) return false;
  }
  return true;
}
