import type { Style } from '../tally';

/** The numbers of Adventure's score that depend on how big its boards and shots are. */
export interface Scoring {
  /** A turn that scores this much wins a shot. */
  readonly freeShotPoints: number;
  /** How many red pegs in a turn make a red rush. */
  readonly rushReds: number;
  /** The points for each style shot. One that is left out is not judged. */
  readonly styles: Readonly<Partial<Record<Style, number>>>;
}

/** Ruleset 1's, which is frozen. */
export const FIRST_SCORING: Scoring = {
  freeShotPoints: 2000,
  rushReds: 5,
  styles: {
    'long-shot': 750,
    slide: 750,
    'off-the-wall': 750,
    pocket: 500,
    'red-rush': 1000,
    pinball: 500,
    'looking-glass': 750,
    'last-gasp': 2500,
  },
};

/** For boards of a hundred pegs, where one shot can take a third of them. */
export const FULL_BOARD_SCORING: Scoring = {
  freeShotPoints: 3000,
  rushReds: 8,
  styles: {
    'long-shot': 1500,
    slide: 1000,
    'off-the-wall': 1000,
    pocket: 1000,
    'red-rush': 1500,
    pinball: 750,
    'looking-glass': 1250,
    'last-gasp': 5000,
    'chain-reaction': 750,
    'trick-of-the-light': 1500,
  },
};
