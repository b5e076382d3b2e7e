// Players store these names, so they never change.

import type { Trophies } from '../../../../formats/saves';

/** The name of the trophy for having been offered an upgrade. */
export function metTrophy(upgrade: string): string {
  return `night/met/${upgrade}`;
}

/** The name of the trophy for a ranked win at a level. Its figure is the best score of one. */
export function wonTrophy(level: number): string {
  return `night/won/${level}`;
}

/** Whether a level, from 1, has been opened. */
export function isLevelOpen(level: number, trophies: Trophies): boolean {
  return level === 1 || wonTrophy(level - 1) in trophies;
}
