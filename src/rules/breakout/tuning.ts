import { msg } from '../../i18n/translatable';
import type { ByRuleset } from '../rulesets';
import { type AnyTunables, standardValues, type TuningOf } from '../tunables';

/** The allowed values. */
export const TUNABLES = {
  ballSpeed: {
    label: msg('Ball speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('At the start of the first level.'),
    standard: 7,
    min: 2,
    max: 24,
    step: 0.5,
  },
  quickening: {
    label: msg('Quickening'),
    unit: msg('unit|share'),
    meaning: msg('Speed gained through a level.'),
    standard: 0.3,
    min: 0,
    max: 1,
    step: 0.05,
  },
  ballRadius: {
    label: msg('Ball radius'),
    unit: msg('unit|px'),
    meaning: msg('A smaller ball slips through gaps.'),
    standard: 10,
    min: 4,
    max: 20,
    step: 0.5,
  },
  paddleWidth: {
    label: msg('Paddle width'),
    unit: msg('unit|px'),
    meaning: msg('Without the wide power-up.'),
    standard: 138,
    min: 48,
    max: 600,
    step: 6,
  },
  paddleSpeed: {
    label: msg('Paddle speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('For keys and sticks. A pointer is followed at once.'),
    standard: 14,
    min: 4,
    max: 40,
    step: 0.5,
  },
  slice: {
    label: msg('paddle-spin|Slice'),
    unit: msg('unit|share'),
    meaning: msg("How much of the paddle's speed the ball takes."),
    standard: 0.15,
    min: 0,
    max: 1,
    step: 0.01,
  },
  dropSpeed: {
    label: msg('Drop speed'),
    unit: msg('unit|px/tick'),
    meaning: msg('How fast power-ups fall.'),
    standard: 3,
    min: 1,
    max: 12,
    step: 0.5,
  },
  powerSeconds: {
    label: msg('Power-up time'),
    unit: msg('seconds|s'),
    meaning: msg('How long Catch lasts. The others keep in proportion.'),
    standard: 14,
    min: 2,
    max: 60,
    step: 1,
  },
  fireRadius: {
    label: msg('Fire radius'),
    unit: msg('unit|px'),
    meaning: msg("How far a fire ball's blast reaches."),
    standard: 70,
    min: 0,
    max: 300,
    step: 5,
  },
  helpSeconds: {
    label: msg('Help after'),
    unit: msg('seconds|s'),
    meaning: msg('The wait with no hit before a spark takes a block.'),
    standard: 10,
    min: 1,
    max: 60,
    step: 1,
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
  Gentle: { ...STANDARD_TUNING, ballSpeed: 5, quickening: 0.1, paddleWidth: 198, helpSeconds: 6 },
  Frantic: { ...STANDARD_TUNING, ballSpeed: 11, paddleSpeed: 22, slice: 0.3, dropSpeed: 5, fireRadius: 110 },
};
