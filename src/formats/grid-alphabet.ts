import type { Translatable } from '../i18n/translatable';

/** Which cells a game's grids may hold. */
export interface Alphabet {
  /** Every cell but the empty one, in upper case. */
  readonly cells: string;
  /** Those that have to be destroyed. A grid needs at least one. */
  readonly targets: string;
  /** The cells in words, to follow "expected". */
  readonly expectation: Translatable;
}

/** Whether there is anything to destroy in these rows. */
export function hasTarget(rows: readonly string[], { targets }: Alphabet): boolean {
  return rows.some((row) => [...row].some((cell) => targets.includes(cell)));
}
