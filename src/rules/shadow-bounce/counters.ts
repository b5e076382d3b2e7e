import type { State } from './state';

/** Adds to a counter, which is 0 on each new board, and gives its total. */
export function addToCounter(state: State, name: string, amount = 1): number {
  const total = (state.counters[name] ?? 0) + amount;
  state.counters = { ...state.counters, [name]: total };
  return total;
}
