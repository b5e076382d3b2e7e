import { msg, type Translatable } from '../../i18n/translatable';
import type { BoardPeg } from '../../rules/shadow-bounce/board';
import { isHanging, MOST_HANGING_PEGS, ropesOf } from '../../rules/shadow-bounce/hanging-pegs';
import type { PegKind } from '../../rules/shadow-bounce/kinds/kind';
import { kindValue } from '../../rules/shadow-bounce/kinds/kind';
import { KINDS } from '../../rules/shadow-bounce/kinds/table';

/** Something wrong with pegs that are each sound alone, and the peg to blame. */
export interface BoardFault {
  readonly id: number;
  /** For a file's reader. */
  readonly message: Translatable;
  /** For someone who can see the peg. */
  readonly brief: Translatable;
}

/** The pegs that lack a twin or a rope, and the first that is over each limit. */
export function boardFaults(pegs: readonly BoardPeg[], kinds = KINDS): BoardFault[] {
  return [
    ...kinds.flatMap((kind) => [
      ...(kind.pairs ? loneTwins(pegs, kind) : []),
      ...(kind.most ? overLimit(pegs, (peg) => kindValue(peg, kind), kind.most, kind.name) : []),
    ]),
    ...ropesOf(pegs).flatMap(([id = 0, next]) =>
      next === undefined
        ? {
            id,
            message: msg('found rope {rope} with one peg; expected two or more.', {
              rope: String(pegs[id]?.rope),
            }),
            brief: msg('This rope has only one peg'),
          }
        : [],
    ),
    ...overLimit(pegs, isHanging, MOST_HANGING_PEGS, 'hanging'),
  ].sort((a, b) => a.id - b.id);
}

function loneTwins(pegs: readonly BoardPeg[], kind: PegKind): BoardFault[] {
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
    brief: msg('This {kind, select, portal {portal} other {{kind}}} has no twin', { kind: kind.name }),
  }));
}

function overLimit(
  pegs: readonly BoardPeg[],
  counts: (peg: BoardPeg) => unknown,
  most: number,
  kind: string,
): BoardFault[] {
  const id = pegs.flatMap((peg, index) => (counts(peg) ? index : []))[most];
  if (id === undefined) return [];
  return [
    {
      id,
      message: msg(
        'this peg is over the limit of {most} {kind, select, lantern {lanterns} prism {prisms} hanging {hanging pegs} other {{kind}s}} for a board.',
        { most, kind },
      ),
      brief: msg(
        'This {kind, select, lantern {lantern} prism {prism} hanging {hanging peg} other {{kind}}} is over the limit of {most}',
        { most, kind },
      ),
    },
  ];
}
