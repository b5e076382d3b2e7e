import type { Vector } from '../../vector';
import type { Event } from '../messages';
import { modified } from '../modifiers';
import { isDestructible, pegById } from '../pegs';
import { pegsInSight } from '../sight';
import type { Peg, Spark, State, Striker } from '../state';
import { destroyPeg } from '../strikes';
import { spendLight } from '../tally';
import { isKind, type PegKind } from './kind';
import { liftShade, shade } from './shade';

/** Flashes when a ball, a beam or another lantern's flash reaches it, and then stays lit. */
export const lantern: PegKind = {
  name: 'lantern',
  type: { colour: 'grey', shape: 'round' },
  most: 64,
  onStrike: (state, peg, ball) => flash(state, peg, ball),
};

/** Destroys what a lantern sees nearby, all judged at one instant, and starts a spark. It happens at most once a turn. */
export function flash(state: State, peg: Peg, striker: Striker): Event[] {
  if (!spendLight(state.tally, peg.id)) return [];
  const { chainTicks } = state.tuning;
  if (!state.litLanterns.includes(peg.id)) state.litLanterns = [...state.litLanterns, peg.id];
  const spark = { lantern: peg.id, tick: state.tick + chainTicks, ball: striker.id, fire: striker.fire };
  state.sparks = [...state.sparks, spark];
  return [
    { type: 'lantern-flashed', peg: peg.id, ball: striker.id },
    ...takeInSight(state, peg.at, modified(state, 'flashRadius'), striker),
  ];
}

/** Destroys the pegs, and lifts the shade, that light from a point reaches. */
export function takeInSight(state: State, from: Vector, radius: number, striker: Striker): Event[] {
  return pegsInSight(state, from, radius, (peg) => isDestructible(peg) || isKind(state, peg, shade)).flatMap(
    (peg) => (isDestructible(peg) ? destroyPeg(state, peg, striker, 'flash') : liftShade(peg)),
  );
}

/** The lanterns that a spark from this one would set off now. */
export function lanternsInReach(state: State, from: number): Peg[] {
  const canFlash = (peg: Peg): boolean =>
    isKind(state, peg, lantern) && !state.tally.spentLights.includes(peg.id);
  return pegsInSight(state, pegById(state, from).at, modified(state, 'chainRadius'), canFlash);
}

/** Takes out the sparks whose time has come. */
export function takeDueSparks(state: State): Spark[] {
  const due = state.sparks.filter(({ tick }) => tick <= state.tick);
  if (due.length > 0) state.sparks = state.sparks.filter((spark) => !due.includes(spark));
  return due;
}

/** Flashes each lantern that a spark reaches. */
export function spreadSpark(state: State, spark: Spark, striker: Striker): Event[] {
  return lanternsInReach(state, spark.lantern).flatMap((peg) => flash(state, peg, striker));
}

/** Whether a spark is on its way to some lantern, which keeps the turn going. */
export function isFlashToCome(state: State): boolean {
  return state.sparks.some((spark) => lanternsInReach(state, spark.lantern).length > 0);
}
