import { msg, type Translatable } from '../../i18n/translatable';

/** The titles of the music, by track number. */
export const TRACK_NAMES: readonly Translatable[] = [
  msg('music-title|Lamplight'),
  msg('music-title|Indigo Hours'),
  msg('music-title|Glass Beads'),
];
