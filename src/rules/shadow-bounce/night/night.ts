import type { State } from '../state';
import type { Night, Shot } from './night-state';

/** The boards of a night: one for each hour from dusk to dawn. */
export const HOURS = 12;

/** A shot before it has taken anything. */
export const FRESH_SHOT: Shot = {
  pegs: 0,
  reds: 0,
  hits: 0,
  points: 0,
  bonus: 0,
  paid: 0,
  lastLight: null,
  blasts: [],
  strikeOffsets: {},
  shares: {},
  pegClaims: [],
  ballClaims: [],
};

/** A night run's own state. Throws for a run of another mode. */
export function nightOf({ night, mode }: State): Night {
  if (!night) throw new RangeError(`The mode ${mode} has no upgrades.`);
  return night;
}

/** Changes some of that state. */
export function updateNight(state: State, changes: Partial<Night>): void {
  state.night = { ...nightOf(state), ...changes };
}

/** Changes some of the shot in flight. */
export function updateShot(state: State, changes: Partial<Shot>): void {
  updateNight(state, { shot: { ...nightOf(state).shot, ...changes } });
}

/** The hour of the board in play, from 0. A player's own boards past the twelfth all have the last. */
export function hourOf({ board }: Pick<State, 'board'>): number {
  return Math.min(board, HOURS - 1);
}

/** How many times over an upgrade is held. */
export function stacksOf(state: State, upgrade: string): number {
  return nightOf(state).upgrades.find(({ id }) => id === upgrade)?.stacks ?? 0;
}
