import { segmentCrosses } from '../../../geometry';
import { distance } from '../../../vector';
import { type BoardPeg, pegShape } from '../../board';
import { type Group, leaveGaps } from './greys';

/** The standard reach of a flash and of a chain. Boards stay the same if the tuning changes. */
const FLASH_REACH = 110;
const CHAIN_REACH = 240;
const LANTERNS = { least: 3, most: 6 };
const FEWEST_SEEN = 4;
/** Lanterns are chosen to see this share of the pegs between them, which evens out the boards' difficulty. */
const SHARE_SEEN = 0.52;
/** Half of the longest brick: one whose centre is this far out of reach can still hide another peg. */
const BLOCKER_MARGIN = 50;

/** Some sockets, and how many pegs they see between them. */
interface Choice {
  readonly sockets: Group;
  readonly seen: number;
  /** How many of its groups are spares. */
  readonly spared: number;
}

/** The pegs that become lanterns, with as few `spares` as may be, or undefined if no set of them will do. */
export function chooseLanterns(
  groups: readonly Group[],
  spares: readonly Group[],
  pegs: readonly BoardPeg[],
): Group | undefined {
  const choices: Choice[] = [{ sockets: [], seen: 0, spared: 0 }];
  for (const group of [...groups, ...spares]) {
    const seen = group.map((socket) => pegsSeenFrom(socket, pegs).length);
    if (Math.min(...seen) < FEWEST_SEEN) continue;
    const total = seen.reduce((sum, count) => sum + count);
    for (const choice of choices.filter(({ sockets }) => sockets.length + group.length <= LANTERNS.most))
      choices.push({
        sockets: [...choice.sockets, ...group],
        seen: choice.seen + total,
        spared: choice.spared + Number(spares.includes(group)),
      });
  }
  const wanted = Math.round(SHARE_SEEN * pegs.length);
  return choices
    .filter(({ sockets }) => sockets.length >= LANTERNS.least)
    .sort((a, b) => a.spared - b.spared || Math.abs(a.seen - wanted) - Math.abs(b.seen - wanted))
    .find(({ sockets }) => isPartlyChained(sockets) && leaveGaps(sockets))?.sockets;
}

/** The pegs that a flash from one of them would reach. */
export function pegsSeenFrom(from: BoardPeg, pegs: readonly BoardPeg[]): BoardPeg[] {
  const near = pegs.filter((peg) => peg !== from && distance(peg, from) <= FLASH_REACH + BLOCKER_MARGIN);
  const bodies = near.map((peg) => ({ at: peg, shape: pegShape(peg) }));
  return near.filter(
    (peg) =>
      distance(peg, from) <= FLASH_REACH &&
      !bodies.some((body) => body.at !== peg && segmentCrosses(body, from, peg)),
  );
}

function isPartlyChained(lanterns: Group): boolean {
  const chained = lanterns.filter((a) => lanterns.some((b) => a !== b && distance(a, b) <= CHAIN_REACH));
  return chained.length > 0 && chained.length < lanterns.length;
}
