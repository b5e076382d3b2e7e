import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Player } from '../script';

/** Fires where `choose` says as each turn begins, and goes on past summaries. With no aim, it stops. It takes an offer's first upgrade. */
export function shooter(choose: (state: State) => Vector | undefined): Player<PegGameTypes> {
  return (state) => {
    const [upgrade] = state.offer;
    if (upgrade) return [{ type: 'pick-upgrade', upgrade }];
    if (state.phase === 'summary') return [{ type: 'continue' }];
    if (state.phase !== 'aiming') return [];
    const aim = choose(state);
    return aim ? [{ type: 'fire', aim }] : null;
  };
}

/** Fires at each point in turn, and stops when they run out. */
export function aimedPlayer(aims: readonly Vector[]): Player<PegGameTypes> {
  const remaining = aims.values();
  return shooter(() => remaining.next().value);
}
