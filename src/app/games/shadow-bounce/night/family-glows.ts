import type { Colour } from '../../../../render/painter';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { FAMILY_COLOURS } from './icons';

/** The colour of an upgrade's family, as a glow's. */
export function familyGlow(upgrade: string): Colour {
  const hex = FAMILY_COLOURS[upgradeById(upgrade).family];
  const channel = (start: number): number => Number.parseInt(hex.slice(start, start + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}
