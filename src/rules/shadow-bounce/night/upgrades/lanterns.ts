import { msg } from '../../../../i18n/translatable';
import { FIELD } from '../../../field';
import { distance } from '../../../vector';
import { flash, lantern } from '../../kinds/lantern';
import { modified } from '../../modifiers';
import { isDestructible, pegById } from '../../pegs';
import { pegsInSight } from '../../sight';
import { TUNABLES } from '../../tuning';
import { nightOf } from '../night';
import { canHoldPiece, placePiece, turnIntoPieces } from '../pieces';
import { burst, ifPlacedBy, isEveryHit, isUnowned, lanternsOf, nearest, placeOf } from './effects';
import type { Upgrade } from './upgrade';

const HALO = { hits: 3, radius: 100 };
const AFTERGLOW_REACH = 1.5;
const ROLL_CALL_REACH = 1.6;

/** The upgrades of lanterns and their flashes. */
export const LANTERN_UPGRADES: readonly Upgrade[] = [
  {
    id: 'lamplighter',
    name: msg('upgrade|Lamplighter'),
    family: 'lanterns',
    mostStacks: 3,
    sentence: msg('3 blue pegs on each board become lanterns.'),
    again: msg('3 more lanterns'),
    startBoard: (state, stacks) => turnIntoPieces(state, 'lamplighter', lantern, 3 * stacks),
    on: { 'lantern-flashed': ifPlacedBy('lamplighter') },
  },
  {
    id: 'wide-wick',
    name: msg('upgrade|Wide wick'),
    family: 'lanterns',
    mostStacks: 3,
    sentence: msg("A lantern's flash reaches 45 px further."),
    again: msg('45 px more'),
    bonuses: { flashRadius: 45 },
    on: {
      'peg-destroyed'(event, { state }) {
        const { lastLight } = nightOf(state).shot;
        if (event.cause !== 'flash' || lastLight === null || !isUnowned(state, event)) return null;
        const at = placeOf(state, event);
        return distance(at, pegById(state, lastLight).at) > state.tuning.flashRadius
          ? { at, pegs: [event.peg] }
          : null;
      },
    },
  },
  {
    id: 'relay',
    name: msg('upgrade|Relay'),
    family: 'lanterns',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg("A shot's first flash sets off the nearest unlit lantern, wherever it is."),
    again: msg('one more lantern a shot'),
    on: {
      'lantern-flashed'(event, { state, striker }) {
        const unlit = lanternsOf(state).filter(({ id }) => !state.litLanterns.includes(id));
        const next = nearest(unlit, placeOf(state, event));
        return next ? { at: next.at, events: flash(state, next, striker) } : null;
      },
    },
  },
  {
    id: 'afterglow',
    name: msg('upgrade|Afterglow'),
    family: 'lanterns',
    mostStacks: 2,
    usesPerShot: 2,
    sentence: msg('2 flashes a shot come twice, the second time 50% further.'),
    again: msg('2 more flashes'),
    on: {
      'lantern-flashed'(event, moment) {
        const at = placeOf(moment.state, event);
        const radius = AFTERGLOW_REACH * modified(moment.state, 'flashRadius');
        const isWorthIt = pegsInSight(moment.state, at, radius, isDestructible).length > 0;
        return isWorthIt ? { at, events: burst(moment, at, radius) } : null;
      },
    },
  },
  {
    id: 'ember',
    name: msg('upgrade|Ember'),
    family: 'lanterns',
    mostStacks: 2,
    usesPerBoard: 3,
    sentence: msg('3 reds on each board leave a lantern where they stood, which flashes at once.'),
    again: msg('3 more reds'),
    on: {
      'peg-destroyed'(event, { state, striker }) {
        const red = pegById(state, event.peg);
        if (event.colour !== 'red' || !canHoldPiece(state, red)) return null;
        const peg = state.pegs.length;
        placePiece(state, 'ember', lantern, red);
        return {
          at: red.at,
          events: [{ type: 'lantern-added', peg }, ...flash(state, pegById(state, peg), striker)],
        };
      },
    },
  },
  {
    id: 'halo',
    name: msg('upgrade|Halo'),
    family: 'lanterns',
    mostStacks: 3,
    usesPerShot: 2,
    sentence: msg('Every {hits} hits, the ball flashes like a small lantern, twice a shot.', {
      hits: HALO.hits,
    }),
    again: msg('twice more a shot'),
    on: {
      'peg-destroyed'(event, moment) {
        const { state } = moment;
        if (!isEveryHit(state, event, HALO.hits)) return null;
        const at = placeOf(state, event);
        return {
          at,
          events: burst(
            moment,
            at,
            (HALO.radius * modified(state, 'flashRadius')) / TUNABLES.flashRadius.standard,
          ),
        };
      },
    },
  },
  {
    id: 'roll-call',
    name: msg('upgrade|Roll call'),
    family: 'lanterns',
    mostStacks: 1,
    usesPerShot: 1,
    sentence: msg(
      "A shot's first catch draws a burst of light from every lantern, 60% wider than its flash.",
    ),
    on: {
      'ball-left'({ caught, x }, moment) {
        if (!caught) return null;
        const radius = ROLL_CALL_REACH * modified(moment.state, 'flashRadius');
        return {
          at: { x, y: FIELD.height },
          events: lanternsOf(moment.state).flatMap(({ at }) => burst(moment, at, radius)),
        };
      },
    },
  },
  {
    id: 'kindling',
    name: msg('upgrade|Kindling'),
    family: 'lanterns',
    mostStacks: 3,
    sentence: msg('Each lantern that a shot sets off adds 2 to its multiplier.'),
    again: msg('2 more'),
    on: {
      'lantern-flashed': (event, { state, stacks }) => ({
        at: placeOf(state, event),
        multiplier: 2 * stacks,
      }),
    },
  },
];
