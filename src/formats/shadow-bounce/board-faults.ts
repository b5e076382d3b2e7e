import { msg, type Translatable } from '../../i18n/translatable';
import type { BoardPeg } from '../../rules/shadow-bounce/board';
import { isHanging, MOST_HANGING_PEGS, ropesOf } from '../../rules/shadow-bounce/hanging-pegs';
import type { PegKind } from '../../rules/shadow-bounce/kinds/kind';
import { kindValue } from '../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../rules/shadow-bounce/kinds/table';

/** Something wrong with pegs that are each sound alone, and the peg to blame. */
export interface BoardFault {
  readonly id: number;
  /** For a file's reader. It calls a kind by its cell in the file. */
  readonly message: Translatable;
  /** For someone who can see the peg. */
  readonly brief: Translatable;
}

/** The pegs that lack a twin or a rope, and the first that is over each limit. */
export function boardFaults(pegs: readonly BoardPeg[], kinds = KINDS): BoardFault[] {
  const tooManyHanging = msg('this peg is over the limit of {most} hanging pegs for a board.', {
    most: MOST_HANGING_PEGS,
  });
  return [
    ...kinds.flatMap((kind) => [...loneTwins(pegs, kind), ...tooManyOf(pegs, kind)]),
    ...loneRopePegs(pegs),
    ...overLimit(pegs, isHanging, MOST_HANGING_PEGS, tooManyHanging),
  ].sort((a, b) => a.id - b.id);
}

function loneTwins(pegs: readonly BoardPeg[], kind: PegKind): BoardFault[] {
  if (!kind.pairs) return [];
  const waiting = new Map<unknown, number>();
  pegs.forEach((peg, id) => {
    const pair = kindValue(peg, kind);
    if (pair !== undefined && !waiting.delete(pair)) waiting.set(pair, id);
  });
  return [...waiting].map(([pair, id]) => ({
    id,
    message: msg('found {kind} {pair} with no twin; expected {kind}s of one number in pairs.', {
      kind: kind.name,
      pair: String(pair),
    }),
    brief: msg('This peg has no twin'),
  }));
}

function loneRopePegs(pegs: readonly BoardPeg[]): BoardFault[] {
  return ropesOf(pegs)
    .filter((rope) => rope.length === 1)
    .map(([id = 0]) => ({
      id,
      message: msg('found rope {rope} with one peg; expected two or more.', { rope: String(pegs[id]?.rope) }),
      brief: msg('This rope has only one peg'),
    }));
}

function tooManyOf(pegs: readonly BoardPeg[], kind: PegKind): BoardFault[] {
  const { name, most } = kind;
  if (!most) return [];
  const message = msg('this peg is over the limit of {most} {kind}s for a board.', { most, kind: name });
  return overLimit(pegs, (peg) => kindValue(peg, kind), most, message);
}

function overLimit(
  pegs: readonly BoardPeg[],
  counts: (peg: BoardPeg) => unknown,
  most: number,
  message: Translatable,
): BoardFault[] {
  const id = pegs.flatMap((peg, index) => (counts(peg) ? index : []))[most];
  return id === undefined
    ? []
    : [{ id, message, brief: msg('A board can have only {most} pegs of this kind', { most }) }];
}
