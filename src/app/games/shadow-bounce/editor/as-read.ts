import { Refusal } from '../../../../formats/refusal';
import { EXTRAS } from '../../../../formats/shadow-bounce/extras';
import { extrasFault } from '../../../../formats/shadow-bounce/peg-faults';
import { msg } from '../../../../i18n/translatable';
import type { BoardPeg } from '../../../../rules/shadow-bounce/board';

/**
 * Pegs just as their file would give them back, since a board is kept as its text and digests depend on the order of
 * fields. Those in `before` are so already. Throws a `Refusal` for one that the reader would refuse.
 */
export function asRead(pegs: readonly BoardPeg[], before: readonly BoardPeg[]): readonly BoardPeg[] {
  if (pegs === before) return before;
  const known = new Set(before);
  return pegs.map((peg) => (known.has(peg) ? peg : inFieldOrder(peg)));
}

function inFieldOrder(peg: BoardPeg): BoardPeg {
  const fault = extrasFault(peg);
  if (fault) throw new Refusal([msg('The board would not load again: {fault}', { fault })]);
  const { colour, shape, x, y } = peg;
  const extras = EXTRAS.map(({ name }) => [name, Reflect.get(peg, name)]);
  return { colour, shape, x, y, ...Object.fromEntries(extras.filter(([, value]) => value !== undefined)) };
}
