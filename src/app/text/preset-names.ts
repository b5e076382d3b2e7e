import { msg, type Translatable, verbatim } from '../../i18n/translatable';

/** What a player reads for each game's built-in presets, by the names that the command line takes. */
export const PRESET_NAMES: ReadonlyMap<string, Translatable> = new Map([
  ['Classic', msg('mode|Classic')],
  ['Adventure', msg('Adventure')],
  ['Arcade', msg('preset|Arcade')],
  ['Moon', msg('preset|Moon')],
  ['Standard', msg('preset|Standard')],
  ['Gentle', msg('preset|Gentle')],
  ['Frantic', msg('preset|Frantic')],
  ['Blitz', msg('preset|Blitz')],
]);

/** A built-in preset's name as a player reads it. */
export function presetName(id: string): Translatable {
  return PRESET_NAMES.get(id) ?? verbatim(id);
}
