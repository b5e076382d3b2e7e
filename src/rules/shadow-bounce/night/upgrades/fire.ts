import { distance } from '../../../vector';
import { flash } from '../../kinds/lantern';
import { addBallAtRed, explode, isEveryHit, lanternsOf, nearest, placeOf } from './effects';
import type { Upgrade } from './upgrade';

const FLINT_HITS = 4;
const TOUCHPAPER_RANGE = 250;
const BLAST_SOURCES = ['flint', 'powder', 'hot-shot', 'wildfire', 'burning-glass', 'mortar'];

/** The upgrades of blasts and fire balls. */
export const FIRE_UPGRADES: readonly Upgrade[] = [
  {
    id: 'hot-shot',
    name: 'Hot shot',
    family: 'fire',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: "A shot's first hit is a blast.",
    again: 'one more hit',
    on: { 'peg-destroyed': (event, moment) => (event.cause === 'ball' ? explode(moment, event) : null) },
  },
  {
    id: 'flint',
    name: 'Flint',
    family: 'fire',
    mostStacks: 3,
    sentence: `Every ${FLINT_HITS}th hit of a shot is a blast.`,
    again: 'one hit sooner',
    on: {
      'peg-destroyed': (event, moment) =>
        isEveryHit(moment.state, event, FLINT_HITS + 1 - moment.stacks) ? explode(moment, event) : null,
    },
  },
  {
    id: 'powder',
    name: 'Powder',
    family: 'fire',
    mostStacks: 3,
    usesPerShot: 2,
    sentence: "A shot's first 2 reds explode, whatever takes them.",
    again: '2 more reds',
    on: { 'peg-destroyed': (event, moment) => (event.colour === 'red' ? explode(moment, event) : null) },
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    family: 'fire',
    mostStacks: 1,
    sentence: 'The green peg sets every ball on fire, so that each hit is a blast.',
    on: {
      'peg-destroyed'(event, { state }) {
        if (event.colour !== 'green') return null;
        for (const ball of state.balls) ball.fire = true;
        return { at: placeOf(state, event), balls: state.balls.map(({ id }) => id) };
      },
    },
  },
  {
    id: 'bellows',
    name: 'Bellows',
    family: 'fire',
    mostStacks: 3,
    needs: BLAST_SOURCES,
    sentence: 'Blasts reach 25 px further.',
    again: '25 px more',
    bonuses: { fireRadius: 25 },
    on: { blast: (event, { state }) => ({ at: placeOf(state, event) }) },
  },
  {
    id: 'touchpaper',
    name: 'Touchpaper',
    family: 'fire',
    mostStacks: 1,
    needs: BLAST_SOURCES,
    sentence: `A blast sets off the nearest lantern within ${TOUCHPAPER_RANGE} px that has not flashed.`,
    on: {
      blast(event, { state, striker }) {
        const from = placeOf(state, event);
        const ready = lanternsOf(state).filter(
          ({ id, at }) => !state.tally.spentLights.includes(id) && distance(at, from) <= TOUCHPAPER_RANGE,
        );
        const next = nearest(ready, from);
        return next ? { at: next.at, events: flash(state, next, striker) } : null;
      },
    },
  },
  {
    id: 'cinder',
    name: 'Cinder',
    family: 'fire',
    mostStacks: 2,
    usesPerShot: 1,
    needs: BLAST_SOURCES,
    sentence: "A shot's first blast throws a new ball at the nearest red.",
    again: 'one more blast',
    on: { blast: (event, { state }) => addBallAtRed(state, placeOf(state, event), false) },
  },
];
