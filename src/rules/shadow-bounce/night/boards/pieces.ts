import { FIELD } from '../../../field';
import { type Random, sample } from '../../../random';
import type { BoardPeg } from '../../board';
import { type Group, leaveGaps } from './greys';
import { chooseLanterns, pegsSeenFrom } from './lanterns';
import { type Disc, isClearOf, isInBounds } from './room';

/** A board whose pegs are all still blue. */
export interface Sketch {
  readonly pegs: readonly BoardPeg[];
  readonly sockets: readonly Group[];
  readonly beads: readonly Group[];
  readonly cover: readonly Disc[];
  /** Only then does a pair of accents look as if it belongs. */
  readonly isSymmetrical: boolean;
}

/** Where the sockets alone will not do, some other round pegs are tried as lanterns and prisms. */
const SPARE_SOCKETS = { count: 4, leastSize: 12 };
const CHANCES = { prisms: 0.8, shade: 0.2, accents: 0.7 };
/** An accent takes up a disc of `size`, and has at least the first of `gaps` round it. */
const ACCENT = { size: 24, gaps: [28, 36, 44, 52, 60, 70] };
/** The places in the left half where an accent is tried. */
const ACCENT_GRID = { left: 84, top: 180, step: 40, columns: 10, rows: 13 };
const REFLECTOR_TILT = 45;

/** The pairs of pieces that can fill a hole. `side` is 1 on the left and -1 on the right. */
const ACCENTS: readonly ((side: number) => Omit<BoardPeg, 'colour' | 'x' | 'y'>)[] = [
  () => ({ shape: 'round', size: 22, ...kind('bumper') }),
  () => ({ shape: 'round', size: 24, ...kind('portal', 1) }),
  (side) => ({
    shape: 'horizontal',
    size: { x: 64, y: 12 },
    angle: side * REFLECTOR_TILT,
    ...kind('reflector'),
  }),
];

/** A sketch's pegs with its lanterns and other grey pieces, or undefined if it has no place for lanterns. */
export function addPieces(
  { pegs, sockets, beads, cover, isSymmetrical }: Sketch,
  random: Random,
): BoardPeg[] | undefined {
  const shuffled = (groups: readonly Group[]): Group[] => sample(random, groups, groups.length);
  const large = beads.filter(([peg]) => Number(peg?.size) >= SPARE_SOCKETS.leastSize);
  const lanterns =
    chooseLanterns(shuffled(sockets), [], pegs) ??
    chooseLanterns(sockets, sample(random, large, SPARE_SOCKETS.count), pegs);
  if (!lanterns) return undefined;
  const kinds = new Map(lanterns.map((peg) => [peg, 'lantern']));
  const fits = (group: Group): boolean => leaveGaps([...kinds.keys(), ...group]);
  const turnOneInto = (name: string, groups: readonly Group[]): void => {
    for (const peg of groups.find(fits) ?? []) kinds.set(peg, name);
  };
  if (random() < CHANCES.prisms) turnOneInto('prism', [...shuffled(sockets), ...shuffled(large)]);
  if (random() < CHANCES.shade) turnOneInto('shade', shuffled(seenFrom(lanterns, beads, pegs)));
  const accents =
    isSymmetrical && random() < CHANCES.accents
      ? accentsFor(cover, [...kinds.values()].includes('prism'), random)
      : [];
  return [
    ...pegs.map((peg): BoardPeg => {
      const name = kinds.get(peg);
      return name ? { ...peg, colour: 'grey', ...kind(name) } : peg;
    }),
    ...(fits(accents) ? accents : []),
  ];
}

/** The groups that flashes reach, and so could lift. */
function seenFrom(lanterns: Group, groups: readonly Group[], pegs: readonly BoardPeg[]): Group[] {
  const seen = lanterns.flatMap((lantern) => pegsSeenFrom(lantern, pegs));
  return groups.filter((group) => group.every((peg) => seen.includes(peg)));
}

/** Two like pieces for the largest pair of holes. Reflectors, which come last, are of use only with a prism. */
function accentsFor(cover: readonly Disc[], hasPrism: boolean, random: Random): BoardPeg[] {
  const hole = largestHole(cover);
  if (!hole) return [];
  return sample(random, hasPrism ? ACCENTS : ACCENTS.slice(0, -1), 1).flatMap((accent) => [
    { colour: 'grey', x: hole.x, y: hole.y, ...accent(1) },
    { colour: 'grey', x: FIELD.width - hole.x, y: hole.y, ...accent(-1) },
  ]);
}

/** The roomiest place in the left half whose mirror image is as free. A low one sends balls back into play. */
function largestHole(cover: readonly Disc[]): Disc | undefined {
  const { left, top, step, columns, rows } = ACCENT_GRID;
  const folded = cover.map(({ x, y, size }) => ({ x: Math.min(x, FIELD.width - x), y, size }));
  let holes = Array.from({ length: columns * rows }, (_, index) => ({
    x: left + step * (index % columns),
    y: top + step * Math.floor(index / columns),
    size: ACCENT.size,
  })).filter(isInBounds);
  let largest: Disc | undefined;
  for (const gap of ACCENT.gaps) {
    holes = holes.filter((hole) => isClearOf(folded, hole, gap));
    largest = holes.at(-1) ?? largest;
  }
  return largest;
}

/** The field that makes a grey peg one of the `KINDS`. */
function kind(name: string, value: number | true = true): object {
  return { [name]: value };
}
