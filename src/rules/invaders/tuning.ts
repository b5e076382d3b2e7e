import { msg } from '../../i18n/translatable';
import type { ByRuleset } from '../rulesets';
import { type AnyTunables, standardValues, type TuningOf } from '../tunables';

/** Every run ends anywhere in these ranges, since the formation always marches and always steps down. */
export const TUNABLES = {
  shipSpeed: {
    label: msg('Ship speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('How fast the ship crosses.'),
    standard: 7.5,
    min: 2,
    max: 24,
    step: 0.5,
  },
  shotSpeed: {
    label: msg('Shot speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('A faster shot needs less lead, and reloads sooner.'),
    standard: 14,
    min: 4,
    max: 40,
    step: 0.5,
  },
  marchSpeed: {
    label: msg('March speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('Of a full formation.'),
    standard: 1,
    min: 0.2,
    max: 6,
    step: 0.1,
  },
  quickening: {
    label: msg('Quickening'),
    unit: msg('unit|share'),
    meaning: msg('Speed gained by the march as aliens are destroyed.'),
    standard: 2.5,
    min: 0,
    max: 8,
    step: 0.1,
  },
  stepDown: {
    label: msg('Step down'),
    unit: msg('unit|px'),
    meaning: msg('How far the formation drops at each side.'),
    standard: 32,
    min: 4,
    max: 80,
    step: 2,
  },
  bombSpeed: {
    label: msg('Bomb speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('How fast bombs fall.'),
    standard: 4,
    min: 1,
    max: 16,
    step: 0.5,
  },
  bombRate: {
    label: msg('Bombs a second'),
    unit: msg('unit|a second'),
    meaning: msg('On average.'),
    standard: 1.1,
    min: 0,
    max: 8,
    step: 0.1,
  },
  safeSeconds: {
    label: msg('Safe time'),
    unit: msg('seconds|s'),
    meaning: msg('How long the shield lasts after a hit.'),
    standard: 2,
    min: 0.5,
    max: 10,
    step: 0.5,
  },
} as const satisfies AnyTunables;

/** Every number that the lab can change about play. */
export type Tuning = TuningOf<typeof TUNABLES>;

/** The standard tuning of ruleset 1, which is frozen. */
export const STANDARD_TUNING: Tuning = standardValues(TUNABLES);

/** The tuning of a ranked run. */
export const STANDARD_TUNINGS: ByRuleset<Tuning> = { 1: STANDARD_TUNING, 2: STANDARD_TUNING };

/** Ready-made tunings, by name. */
export const PRESETS: Readonly<Record<string, Tuning>> = {
  Standard: STANDARD_TUNING,
  Gentle: { ...STANDARD_TUNING, marchSpeed: 0.7, quickening: 1.5, bombSpeed: 3, bombRate: 0.5 },
  Blitz: { ...STANDARD_TUNING, shipSpeed: 12, shotSpeed: 24, marchSpeed: 2, bombSpeed: 6, bombRate: 3 },
};
