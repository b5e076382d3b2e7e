import { radiusOf } from '../../shapes';
import { addScaled, scale, type Vector } from '../../vector';
import { type Beam, traceBeam } from '../beam';
import type { Event } from '../messages';
import type { Peg, State, Striker } from '../state';
import { destroyPeg } from '../strikes';
import { spendLight } from '../tally';
import { isKind, type PegKind } from './kind';
import { flash, lantern } from './lantern';
import { liftShade, shade } from './shade';

/** Sends a beam from where it is struck, through its centre. */
export const prism: PegKind = {
  name: 'prism',
  type: { colour: 'grey', shape: 'round' },
  most: 64,
  onStrike: (state, peg, ball, { normal }) => castBeam(state, peg, normal, ball),
};

/** Casts a prism's beam from the point of its surface that has this outward normal. It happens at most once a turn. */
export function castBeam(state: State, peg: Peg, normal: Vector, striker: Striker): Event[] {
  if (!spendLight(state.tally, peg.id)) return [];
  const from = addScaled(peg.at, normal, radiusOf(peg.outline));
  const { path, firstSpared, effects } = shine(
    state,
    traceBeam(state, peg, from, scale(normal, -1)),
    state.tuning.beamPegs,
    striker,
  );
  return [{ type: 'beam-cast', peg: peg.id, ball: striker.id, path, firstSpared }, ...effects];
}

/** Lets a beam destroy up to `most` pegs, and act on the grey one that it ends on. */
export function shine(
  state: State,
  { path, crossed, end }: Beam,
  most: number,
  striker: Striker,
): Pick<Beam, 'path'> & { firstSpared: number | null; effects: Event[] } {
  const taken = crossed.slice(0, most);
  const effects = [
    ...taken.flatMap((other) => destroyPeg(state, other, striker, 'beam')),
    ...(end ? shineOn(state, end, striker) : []),
  ];
  return { path, firstSpared: crossed[taken.length]?.id ?? null, effects };
}

function shineOn(state: State, { peg, normal }: NonNullable<Beam['end']>, striker: Striker): Event[] {
  if (isKind(state, peg, prism)) return castBeam(state, peg, normal, striker);
  if (isKind(state, peg, lantern)) return flash(state, peg, striker);
  return isKind(state, peg, shade) ? liftShade(peg) : [];
}
