import type { ByRuleset, Ruleset } from '../rulesets';
import type { Scoring } from './modes/scoring';
import { FIRST_SCORING, FULL_BOARD_SCORING } from './modes/scoring';
import { ADVENTURE_TUNING, CLASSIC_TUNING, type Tuning } from './tuning';

/** All in which one ruleset can differ from another. */
interface Variant {
  /** The standard tunings. */
  readonly classic: Tuning;
  readonly adventure: Tuning;
  /** The folder in `boards` that holds Adventure's. */
  readonly adventureFolder: string;
  readonly scoring: Scoring;
  /** Whether a ball that gains speed within a tick keeps to the cap, and meets all that it can then reach. */
  readonly checksSpeedGains: boolean;
  /** Whether the bonus for a duel's unused shots goes to the player who cleared the board, or to neither. */
  readonly paysDuelBonus: boolean;
  /** Whether the settings in a board file count, or are only comments. */
  readonly readsBoardSettings: boolean;
}

/** The rules read these rows, and never compare a ruleset's number. */
export const VARIANTS: ByRuleset<Variant> = {
  1: {
    classic: CLASSIC_TUNING,
    adventure: ADVENTURE_TUNING,
    adventureFolder: 'adventure-1',
    scoring: FIRST_SCORING,
    checksSpeedGains: false,
    paysDuelBonus: false,
    readsBoardSettings: false,
  },
  2: {
    classic: CLASSIC_TUNING,
    adventure: ADVENTURE_TUNING,
    adventureFolder: 'adventure',
    scoring: FULL_BOARD_SCORING,
    checksSpeedGains: true,
    paysDuelBonus: true,
    readsBoardSettings: true,
  },
};

/** The scoring of a run's ruleset. */
export function scoringOf({ ruleset }: { readonly ruleset: Ruleset }): Scoring {
  return VARIANTS[ruleset].scoring;
}
