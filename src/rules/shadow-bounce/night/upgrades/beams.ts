import { msg } from '../../../../i18n/translatable';
import { direction } from '../../../trigonometry';
import { directionTo, turn, type Vector, ZERO } from '../../../vector';
import { prism } from '../../kinds/prism';
import { pegById } from '../../pegs';
import type { Peg } from '../../state';
import { turnIntoPieces } from '../pieces';
import { beamAtRed, explode, fireBeam, ifPlacedBy, placeOf } from './effects';
import type { Act, Moment, Upgrade } from './upgrade';

/** How many pegs the beam of each upgrade takes. */
const PEGS = { wall: 3, searchlight: 4, tracer: 5, star: 3, fork: 4 };
const WALL_RANGE = 350;
const BEAM_SOURCES = ['searchlight', 'wall-beam', 'tracer', 'green-star', 'cut-glass', 'lighthouse'];
const FORK_DEGREES = 20;
const STAR_BEAMS = 6;

/** The upgrades of beams and prisms. */
export const BEAM_UPGRADES: readonly Upgrade[] = [
  {
    id: 'searchlight',
    name: msg('upgrade|Searchlight'),
    family: 'beams',
    mostStacks: 2,
    sentence: msg('Each shot also fires a beam straight along your aim, through {pegs} pegs.', {
      pegs: PEGS.searchlight,
    }),
    again: msg('{pegs} more pegs', { pegs: PEGS.searchlight }),
    on: {
      'shot-fired'({ x, y, vx, vy }, moment) {
        const heading = directionTo(ZERO, { x: vx, y: vy });
        return (
          heading && {
            at: { x, y },
            events: fireBeam(moment, { x, y }, heading, PEGS.searchlight * moment.stacks),
          }
        );
      },
    },
  },
  {
    id: 'wall-beam',
    name: msg('upgrade|Wall mirror'),
    family: 'beams',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg(
      'Once a shot, a wall bounce fires a beam at a red within {pixels} px, through {pegs} pegs.',
      { pixels: WALL_RANGE, pegs: PEGS.wall },
    ),
    again: msg('once more a shot'),
    on: { 'wall-struck': ({ x, y }, moment) => beamAtRed(moment, { x, y }, PEGS.wall, WALL_RANGE) },
  },
  {
    id: 'tracer',
    name: msg('upgrade|Tracer'),
    family: 'beams',
    mostStacks: 3,
    usesPerShot: 1,
    sentence: msg('The first red that a shot strikes down fires a beam at the next, through {pegs} pegs.', {
      pegs: PEGS.tracer,
    }),
    again: msg('one more red'),
    on: {
      'peg-destroyed': (event, moment) =>
        event.colour === 'red' && event.cause === 'ball'
          ? beamAtRed(moment, placeOf(moment.state, event), PEGS.tracer)
          : null,
    },
  },
  {
    id: 'green-star',
    name: msg('upgrade|Green star'),
    family: 'beams',
    mostStacks: 2,
    sentence: msg('The green peg fires {beams} beams, each through {pegs} pegs.', {
      beams: STAR_BEAMS,
      pegs: PEGS.star,
    }),
    again: msg('{beams} more beams', { beams: STAR_BEAMS }),
    on: {
      'peg-destroyed'(event, moment) {
        if (event.colour !== 'green') return null;
        const at = placeOf(moment.state, event);
        const count = STAR_BEAMS * moment.stacks;
        const headings = Array.from({ length: count }, (_, beam) => direction((360 * beam) / count));
        return { at, events: headings.flatMap((heading) => fireBeam(moment, at, heading, PEGS.star)) };
      },
    },
  },
  {
    id: 'cut-glass',
    name: msg('upgrade|Cut glass'),
    family: 'beams',
    mostStacks: 2,
    sentence: msg('5 blue pegs on each board become prisms.'),
    again: msg('5 more prisms'),
    startBoard: (state, stacks) => turnIntoPieces(state, 'cut-glass', prism, 5 * stacks),
    on: { 'beam-cast': ifPlacedBy('cut-glass') },
  },
  {
    id: 'fork',
    name: msg('upgrade|Fork'),
    needs: BEAM_SOURCES,
    family: 'beams',
    mostStacks: 2,
    usesPerShot: 1,
    sentence: msg("A shot's first beam splits into three, and each new one takes {pegs} pegs.", {
      pegs: PEGS.fork,
    }),
    again: msg('one more beam splits'),
    on: {
      'beam-cast': ({ path, peg }, moment) => split(moment, path, pegById(moment.state, peg)),
      'beam-fired': ({ path }, moment) => split(moment, path, null),
    },
  },
  {
    id: 'burning-glass',
    name: msg('upgrade|Burning glass'),
    needs: BEAM_SOURCES,
    family: 'beams',
    mostStacks: 2,
    usesPerShot: 2,
    sentence: msg('2 times a shot, a peg that a beam takes explodes.'),
    again: msg('2 more times'),
    on: { 'peg-destroyed': (event, moment) => (event.cause === 'beam' ? explode(moment, event) : null) },
  },
];

function split(
  moment: Moment,
  [from = ZERO, to = ZERO]: readonly Vector[],
  prismOnWay: Peg | null,
): Act | null {
  const heading = directionTo(from, to);
  if (!heading) return null;
  const sides = [-FORK_DEGREES, FORK_DEGREES].map((degrees) => turn(heading, direction(degrees)));
  return { at: from, events: sides.flatMap((side) => fireBeam(moment, from, side, PEGS.fork, prismOnWay)) };
}
