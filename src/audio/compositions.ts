import type { Composition } from './composition';
import { GLASS_BEADS } from './tracks/glass-beads';
import { INDIGO_HOURS } from './tracks/indigo-hours';
import { LAMPLIGHT } from './tracks/lamplight';

/** The music, by track number. */
export const COMPOSITIONS: readonly Composition[] = [LAMPLIGHT, INDIGO_HOURS, GLASS_BEADS];
