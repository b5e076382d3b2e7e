import { VARIANTS } from '../rulesets';
import type { Mode } from './mode';

function lackHooks(): never {
  throw new Error("The night run's rules are missing; play it by FULL_CONTENT.");
}

/** The night run's settings. Its hooks are in `../night`, which the page fetches only when the mode is chosen. */
export const night: Mode = {
  id: 'night',
  boards: 'generated',
  shots: 12,
  levels: 5,
  usesBoardSettings: true,
  redMultipliers: [],
  tuning: (ruleset) => VARIANTS[ruleset].adventure,
  startRun: lackHooks,
  endTurn: lackHooks,
};
