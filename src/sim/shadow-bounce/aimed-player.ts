import type { Pegs } from '../../rules/shadow-bounce/rules';
import type { Vector } from '../../rules/vector';
import type { Player } from '../script';

/** Fires at each point as a turn begins, goes on past summaries, and stops when the points run out. */
export function aimedPlayer(aims: readonly Vector[]): Player<Pegs> {
  const remaining = aims.values();
  return (state) => {
    if (state.phase === 'summary') return [{ type: 'continue' }];
    if (state.phase !== 'aiming') return [];
    const aim = remaining.next().value;
    return aim ? [{ type: 'fire', aim }] : null;
  };
}
