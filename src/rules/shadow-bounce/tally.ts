import type { Vector } from '../vector';

/** The style shots. */
export type Style =
  | 'long-shot'
  | 'slide'
  | 'off-the-wall'
  | 'pocket'
  | 'red-rush'
  | 'pinball'
  | 'looking-glass'
  | 'last-gasp'
  | 'chain-reaction'
  | 'trick-of-the-light';

/** What a ball met last, where and when; and how many bricks it has just run along. */
export interface Meeting {
  readonly what: 'peg' | 'grey' | 'wall' | 'portal';
  readonly at: Vector;
  readonly tick: number;
  readonly bricks: number;
}

/** What has happened so far in a turn. Beyond the pegs and the lights, a mode's hooks keep the counts that it needs. */
export interface Tally {
  readonly scoreBefore: number;
  pegs: number;
  reds: number;
  bumps: number;
  flashes: number;
  /** Whether a catch or a high score has won a shot back. */
  hasWonShot: boolean;
  hasFreeShot: boolean;
  hasCatch: boolean;
  styles: readonly Style[];
  /** The lanterns that have flashed, and the prisms that have cast a beam. */
  spentLights: readonly number[];
  /** By ball. */
  meetings: Readonly<Record<number, Meeting>>;
}

/** A turn in which nothing has happened yet. */
export function freshTally(scoreBefore: number): Tally {
  return {
    scoreBefore,
    pegs: 0,
    reds: 0,
    bumps: 0,
    flashes: 0,
    hasWonShot: false,
    hasFreeShot: false,
    hasCatch: false,
    styles: [],
    spentLights: [],
    meetings: {},
  };
}

/** Notes that a lantern or a prism has had its one use in the turn. Gives false if it had already. */
export function spendLight(tally: Tally, peg: number): boolean {
  if (tally.spentLights.includes(peg)) return false;
  tally.spentLights = [...tally.spentLights, peg];
  return true;
}
