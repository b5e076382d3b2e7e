import { Refusal } from '../../../../formats/refusal';
import { msg } from '../../../../i18n/translatable';
import type { BoardPeg } from '../../../../rules/shadow-bounce/board';
import { MOST_ROPES, ropesOf } from '../../../../rules/shadow-bounce/hanging-pegs';

/** The lowest number that no rope among some pegs has. Throws a `Refusal` if there is none. */
export function freeRope(pegs: readonly BoardPeg[]): number {
  const used = new Set(pegs.map(({ rope }) => rope));
  for (let rope = 1; rope <= MOST_ROPES; rope++) if (!used.has(rope)) return rope;
  throw new Refusal([
    msg('That would pass the limit of {most, number} ropes for a board.', { most: MOST_ROPES }),
  ]);
}

/** Pegs with more after them, whose ropes get free numbers. One that comes with no other of its rope is on none. */
export function appended(pegs: readonly BoardPeg[], more: readonly BoardPeg[]): BoardPeg[] {
  const all = [...pegs, ...more.map(({ rope: _rope, ...peg }): BoardPeg => peg)];
  for (const ids of ropesOf(more).filter(({ length }) => length > 1)) {
    const rope = freeRope(all);
    for (const id of ids) all[pegs.length + id] = { ...(more[id] as BoardPeg), rope };
  }
  return all;
}
