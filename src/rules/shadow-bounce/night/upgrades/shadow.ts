import { msg } from '../../../../i18n/translatable';
import { FIELD } from '../../../field';
import { addScaled, distance, dot, subtract, type Vector } from '../../../vector';
import { ballById, findBall, launchDirection } from '../../balls';
import { isKind } from '../../kinds/kind';
import { lantern } from '../../kinds/lantern';
import { liftShade, shade } from '../../kinds/shade';
import { isDestructible, pegById, removePeg, standingPegs, standingPegsWithin } from '../../pegs';
import { sees } from '../../sight';
import type { Peg, State } from '../../state';
import { destroyPeg } from '../../strikes';
import { nightOf } from '../night';
import { turnIntoPieces } from '../pieces';
import { shareOf } from '../shot';
import { burst, nearestRed, placeOf } from './effects';
import type { Act, Moment, Upgrade } from './upgrade';

const LONG_SHADOW = { pegs: 3, halfWidth: 40 };
const SILHOUETTE_RANGE = 220;
const SNUFFER_RADIUS = 200;
const INK = { pegs: 5, radius: 100 };
const PHANTOM_HITS = 3;

/** The upgrades of shadow, shade and darkness. */
export const SHADOW_UPGRADES: readonly Upgrade[] = [
  {
    id: 'long-shadow',
    name: msg('upgrade|Long shadow'),
    family: 'shadow',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg("A shot's first hit casts a shadow away from the launcher, which swallows {pegs} pegs.", {
      pegs: LONG_SHADOW.pegs,
    }),
    again: msg('one more hit'),
    on: {
      'peg-destroyed'(event, moment) {
        if (event.cause !== 'ball') return null;
        const at = placeOf(moment.state, event);
        return swallow(moment, at, pegsBehind(moment.state, at).slice(0, LONG_SHADOW.pegs));
      },
    },
  },
  {
    id: 'umbra',
    name: msg('upgrade|Umbra'),
    family: 'shadow',
    mostStacks: 2,
    sentence: msg("A peg struck in a lit lantern's shadow scores treble, and adds 1 to the multiplier."),
    again: msg('1 more to the multiplier'),
    on: {
      'peg-destroyed'(event, { state, stacks }) {
        const peg = pegById(state, event.peg);
        const hides = (id: number): boolean => !sees(state, pegById(state, id).at, peg);
        if (event.cause !== 'ball' || !state.litLanterns.some(hides)) return null;
        return { at: peg.at, points: 2 * event.points, multiplier: stacks };
      },
    },
  },
  {
    id: 'silhouette',
    name: msg('upgrade|Silhouette'),
    family: 'shadow',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg('Once a shot, a flash also takes a red that it left in the dark, up to {pixels} px away.', {
      pixels: SILHOUETTE_RANGE,
    }),
    again: msg('once more a shot'),
    on: {
      'lantern-flashed'(event, moment) {
        const { state } = moment;
        const at = placeOf(state, event);
        const red = nearestRed(state, at);
        return red && distance(red.at, at) <= SILHOUETTE_RANGE ? swallow(moment, at, [red]) : null;
      },
    },
  },
  {
    id: 'nightfall',
    name: msg('upgrade|Nightfall'),
    family: 'shadow',
    mostStacks: 1,
    usesPerShot: 1,
    sentence: msg('If a shot takes no red, the dark takes the one nearest to where the ball fell.'),
    on: {
      'ball-left'({ x }, moment) {
        const { state } = moment;
        if (state.balls.length > 0 || nightOf(state).shot.reds > 0) return null;
        const at = { x, y: FIELD.height };
        const red = nearestRed(state, at);
        return red ? swallow(moment, at, [red]) : null;
      },
    },
  },
  {
    id: 'snuffer',
    name: msg('upgrade|Snuffer'),
    family: 'shadow',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg('The first lantern that a shot strikes burns out, in a last flash of {pixels} px.', {
      pixels: SNUFFER_RADIUS,
    }),
    again: msg('one more lantern'),
    on: {
      'peg-struck'(event, moment) {
        const { state } = moment;
        const peg = pegById(state, event.peg);
        if (!peg.standing || !isKind(state, peg, lantern)) return null;
        removePeg(peg);
        state.litLanterns = state.litLanterns.filter((id) => id !== peg.id);
        return { at: peg.at, events: burst(moment, peg.at, SNUFFER_RADIUS) };
      },
    },
  },
  {
    id: 'ink',
    name: msg('upgrade|Ink'),
    family: 'shadow',
    mostStacks: 2,
    sentence: msg(
      '{pegs} blue pegs on each board become shade, which a ball can lift and which swallows all within {pixels} px.',
      { pegs: INK.pegs, pixels: INK.radius },
    ),
    again: msg('{pegs} more shade', { pegs: INK.pegs }),
    startBoard: (state, stacks) => turnIntoPieces(state, 'ink', shade, INK.pegs * stacks),
    on: {
      'peg-struck'(event, { state }) {
        const peg = pegById(state, event.peg);
        return peg.standing && isKind(state, peg, shade) ? { at: peg.at, events: liftShade(peg) } : null;
      },
      'shade-lifted'(event, moment) {
        const at = placeOf(moment.state, event);
        return swallow(moment, at, standingPegsWithin(moment.state, at, INK.radius).filter(isDestructible));
      },
    },
  },
  {
    id: 'phantom',
    name: msg('upgrade|Phantom'),
    family: 'shadow',
    mostStacks: 2,
    sentence: msg('The ball passes like a shadow through the first {hits} pegs that it takes.', {
      hits: PHANTOM_HITS,
    }),
    again: msg('{hits} more pegs', { hits: PHANTOM_HITS }),
    on: {
      'shot-fired'(event, { state }) {
        ballById(state, event.ball).piercing = true;
        return null;
      },
      'peg-destroyed'(event, { state, stacks }) {
        const ball = findBall(state, event.ball);
        const isByBall = event.cause === 'ball' || (event.cause === 'blast' && ball?.fire);
        if (!ball?.piercing || !isByBall) return null;
        if (shareOf(state, 'phantom').acts + 1 >= PHANTOM_HITS * stacks) ball.piercing = undefined;
        return { at: placeOf(state, event), pegs: [event.peg] };
      },
    },
  },
];

function swallow({ state, striker }: Moment, at: Vector, pegs: readonly Peg[]): Act | null {
  return pegs.length > 0
    ? { at, events: pegs.flatMap((peg) => destroyPeg(state, peg, striker, 'shadow')) }
    : null;
}

/** The breakable pegs in the shadow that a point casts from the launcher, the nearest first. */
function pegsBehind(state: State, point: Vector): Peg[] {
  const away = launchDirection(point);
  const depthOf = ({ at }: Peg): number => dot(subtract(at, point), away);
  const isInShadow = (peg: Peg): boolean =>
    depthOf(peg) > 0 && distance(peg.at, addScaled(point, away, depthOf(peg))) <= LONG_SHADOW.halfWidth;
  return standingPegs(state)
    .filter((peg) => isDestructible(peg) && isInShadow(peg))
    .sort((a, b) => depthOf(a) - depthOf(b));
}
