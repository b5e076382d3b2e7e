import { type Random, randomStream, sample } from '../../../random';
import type { Board, BoardPeg } from '../../board';
import { isHanging } from '../../hanging-pegs';
import { BORDERS, PLAIN_BORDERS } from './borders';
import { CENTREPIECES } from './centrepieces/table';
import { type Group, mirrorGroups } from './greys';
import { type Cast, LAYOUTS, type Layout, MIDDLE, type Part } from './layouts';
import { ORNAMENTS, UPRIGHTS } from './ornaments';
import { pegCount, pegsOf } from './pegs';
import { addPieces, type Sketch } from './pieces';
import { coverOf, coversFit } from './room';
import { flipped, type Motif, moved } from './strokes';
import { RAYS } from './surrounds';

/** What sets a board apart from the others of its night. */
export interface Plan {
  readonly layout: Layout;
  readonly centrepiece: Motif;
  readonly hour: number;
}

const HOURS_PER_THIRD = 4;
const LAST_HOUR = HOURS_PER_THIRD * LAYOUTS.length - 1;
/** The pegs that a board aims for in the first hour and the last, and by how many it may miss: more with leeway. */
const PEGS = { first: 81, last: 120, slack: 4, moreSlack: 7 };
const SPACINGS = [28, 30, 32, 35, 38, 41, 44, 47, 50, 54, 58, 62, 66, 70, 76];
/** Each failed attempt opens the next of these. */
const LEEWAYS = [0, 0, 0.25, 0.5, 0.75, 1];
const MOST_SHRINKAGE = 0.16;
const LIMITS = { fewest: 70, most: 130, fewestPlain: 25, mostHanging: 14 };
const NAME_JOINER = ' and ';

/** The board of an hour, from 0 to 11, in the night of a seed. docs/night-boards.md says what it guarantees. */
export function generateBoard(seed: number, hour: number): Board {
  const plan = planOf(seed, hour);
  const random = randomStream(seed, 'night-board', hour);
  for (let attempt = 0; ; attempt++) {
    const board = tryBoard(plan, random, pick(random, LEEWAYS.slice(0, attempt + 1)));
    if (board) return board;
  }
}

/**
 * Draws a plan with supporting motifs picked at random, or gives undefined if the result breaks a limit.
 * With more `leeway`, up to 1, the centrepiece is smaller and the number of pegs less exact.
 */
export function tryBoard(
  { layout, centrepiece, hour }: Plan,
  random: Random,
  leeway: number,
): Board | undefined {
  const drawing = moved(centrepiece.drawing, { x: 0, y: 0, angle: 0 }, 1 - MOST_SHRINKAGE * leeway);
  const placed = layout(castFor({ ...centrepiece, drawing }, random));
  const parts = random() < 0.5 ? placed : placed.map(flipPart);
  const wanted = PEGS.first + ((PEGS.last - PEGS.first) * hour) / LAST_HOUR;
  const spacing = spacingFor(parts, wanted, PEGS.slack + PEGS.moreSlack * leeway);
  const sketch = spacing && sketchOf(parts, spacing);
  const pegs = sketch && addPieces(sketch, random);
  return pegs && keepsToLimits(pegs) ? { name: nameOf(parts), pegs } : undefined;
}

/** The names of the two motifs that a generated board is named after. */
export function motifsNamedIn({ name }: Board): string[] {
  return name.split(NAME_JOINER);
}

/** Layouts and centrepieces are dealt without replacement, so that none comes twice in a night. */
function planOf(seed: number, hour: number): Plan {
  const random = randomStream(seed, 'night-plan');
  const layout = LAYOUTS.flatMap((third) => sample(random, third, HOURS_PER_THIRD))[hour];
  const centrepiece = sample(random, CENTREPIECES, LAST_HOUR + 1)[hour];
  if (!layout || !centrepiece)
    throw new RangeError(`There is no hour ${hour}; expected a whole number from 0 to ${LAST_HOUR}.`);
  return { layout, centrepiece, hour };
}

function castFor(centrepiece: Motif, random: Random): Cast {
  return {
    centrepiece,
    ornament: pick(random, ORNAMENTS),
    secondOrnament: pick(random, ORNAMENTS),
    upright: pick(random, UPRIGHTS),
    rays: pick(random, RAYS),
    border: pick(random, BORDERS),
    plainBorder: pick(random, PLAIN_BORDERS),
  };
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return sample(random, items, 1)[0] as Item;
}

function flipPart({ name, drawing, axis }: Part): Part {
  return { name, drawing: flipped(drawing, MIDDLE), axis: 2 * MIDDLE - axis };
}

/** The spacing that gives the nearest to a number of pegs, if that is near enough. */
function spacingFor(parts: readonly Part[], wanted: number, slack: number): number | undefined {
  const strokes = parts.flatMap(({ drawing }) => drawing);
  const misses = SPACINGS.map((spacing) =>
    Math.abs(strokes.reduce((sum, stroke) => sum + pegCount(stroke, spacing), 0) - wanted),
  );
  const least = Math.min(...misses);
  return least <= slack ? SPACINGS[misses.indexOf(least)] : undefined;
}

/** The blue pegs of some parts, or undefined if they crowd each other or leave the bounds. */
function sketchOf(parts: readonly Part[], spacing: number): Sketch | undefined {
  const covers = parts.map(({ drawing }) => coverOf(drawing));
  if (!coversFit(covers)) return undefined;
  const pegs: BoardPeg[] = [];
  const sockets: Group[] = [];
  const beads: Group[] = [];
  let ropes = 0;
  for (const { drawing, axis } of parts) {
    const rows = drawing.map((stroke) => pegsOf(stroke, spacing, stroke.pen === 'rope' ? ++ropes : 0));
    const groupsOf = (pen: string): Group[] =>
      mirrorGroups(rows.filter((_, index) => drawing[index]?.pen === pen).flat(), axis);
    pegs.push(...rows.flat());
    sockets.push(...groupsOf('socket'));
    beads.push(...groupsOf('beads'));
  }
  return {
    pegs,
    sockets,
    beads,
    cover: covers.flat(),
    isSymmetrical: parts.every(({ axis }) => axis === MIDDLE),
  };
}

function keepsToLimits(pegs: readonly BoardPeg[]): boolean {
  const hanging = pegs.filter(isHanging).length;
  const round = pegs.filter(({ colour, shape }) => colour === 'blue' && shape === 'round').length;
  return (
    pegs.length >= LIMITS.fewest &&
    pegs.length <= LIMITS.most &&
    hanging <= LIMITS.mostHanging &&
    round - hanging >= LIMITS.fewestPlain
  );
}

function nameOf([first, second]: readonly Part[]): string {
  return [first?.name, second?.name].join(NAME_JOINER);
}
