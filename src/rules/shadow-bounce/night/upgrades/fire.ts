import { msg } from '../../../../i18n/translatable';
import { distance } from '../../../vector';
import { flash } from '../../kinds/lantern';
import { nightOf } from '../night';
import { addBallAtRed, explode, isEveryHit, lanternsOf, nearest, placeOf } from './effects';
import type { Upgrade } from './upgrade';

const FLINT_HITS = 4;
const TOUCHPAPER_RANGE = 250;
const BLAST_SOURCES = ['flint', 'powder', 'hot-shot', 'wildfire', 'burning-glass', 'mortar'];

/** The upgrades of blasts and fire balls. */
export const FIRE_UPGRADES: readonly Upgrade[] = [
  {
    id: 'hot-shot',
    name: msg('upgrade|Hot shot'),
    family: 'fire',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg("A shot's first hit is a blast."),
    again: msg('one more hit'),
    on: { 'peg-destroyed': (event, moment) => (event.cause === 'ball' ? explode(moment, event) : null) },
  },
  {
    id: 'flint',
    name: msg('upgrade|Flint'),
    family: 'fire',
    mostStacks: 3,
    sentence: msg('Every {hits} hits in a shot, there is a blast.', { hits: FLINT_HITS }),
    again: msg('one hit sooner'),
    on: {
      'peg-destroyed': (event, moment) =>
        isEveryHit(moment.state, event, FLINT_HITS + 1 - moment.stacks) ? explode(moment, event) : null,
    },
  },
  {
    id: 'powder',
    name: msg('upgrade|Powder'),
    family: 'fire',
    mostStacks: 3,
    usesPerShot: 2,
    sentence: msg("A shot's first 2 reds explode, whatever takes them."),
    again: msg('2 more reds'),
    on: { 'peg-destroyed': (event, moment) => (event.colour === 'red' ? explode(moment, event) : null) },
  },
  {
    id: 'wildfire',
    name: msg('upgrade|Wildfire'),
    family: 'fire',
    mostStacks: 1,
    sentence: msg('The green peg sets every ball on fire, so that each hit is a blast.'),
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
    name: msg('upgrade|Bellows'),
    family: 'fire',
    mostStacks: 3,
    needs: BLAST_SOURCES,
    sentence: msg('Blasts reach 25 px further.'),
    again: msg('25 px more'),
    bonuses: { fireRadius: 25 },
    hasReached: (state, { at }, cause) =>
      cause === 'blast' &&
      nightOf(state).shot.blasts.every((from) => distance(from, at) > state.tuning.fireRadius),
    on: { blast: (event, { state }) => ({ at: placeOf(state, event) }) },
  },
  {
    id: 'touchpaper',
    name: msg('upgrade|Touchpaper'),
    family: 'fire',
    mostStacks: 1,
    needs: BLAST_SOURCES,
    sentence: msg('A blast sets off the nearest lantern within {pixels} px that has not flashed.', {
      pixels: TOUCHPAPER_RANGE,
    }),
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
    name: msg('upgrade|Cinder'),
    family: 'fire',
    mostStacks: 2,
    usesPerShot: 1,
    needs: BLAST_SOURCES,
    sentence: msg("A shot's first blast throws a new ball at the nearest red."),
    again: msg('one more blast'),
    on: { blast: (event, { state }) => addBallAtRed(state, placeOf(state, event), false) },
  },
];
