import { radiusOf } from '../../shapes';
import { boardPegById, pegById } from '../pegs';
import type { State } from '../state';
import { kindValue, type PegKind } from './kind';

/** Two portals, one above the other, could otherwise keep a ball falling for ever. */
const MOST_TRIPS = 5;

/** Sends a ball out of its twin, at the same velocity. The ball must get clear before it can go again. */
export const portal: PegKind = {
  name: 'portal',
  type: { colour: 'grey', shape: 'round' },
  pairs: 9,
  // A ball has to be well inside the rim to go through.
  sensor: (outline) => ({ kind: 'circle', radius: radiusOf(outline) / 2 }),
  onTouch(state, { id: from }, ball) {
    const to = twinOf(state, from);
    if (to === undefined) return [];
    const { trips = 0, tick = Number.NEGATIVE_INFINITY } = ball.passage ?? {};
    const goes = state.tick > tick + 1 && trips < MOST_TRIPS;
    ball.passage = { trips: goes ? trips + 1 : trips, tick: state.tick };
    if (!goes) return [];
    ball.at = pegById(state, to).at;
    return [{ type: 'teleported', ball: ball.id, from, to }];
  },
};

/** Portals of one number pair off in file order. */
function twinOf(state: State, id: number): number | undefined {
  const numberOf = (peg: number): unknown => kindValue(boardPegById(state, peg), portal);
  const alike = state.sensorPegs.filter((peg) => numberOf(peg.id) === numberOf(id));
  const index = alike.findIndex((peg) => peg.id === id);
  return alike[index % 2 === 0 ? index + 1 : index - 1]?.id;
}
