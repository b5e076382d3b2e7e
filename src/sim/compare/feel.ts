import { TICKS_PER_SECOND } from '../../rules/field';

/** One turn, from its shot to its end. */
export interface Turn {
  pegs: number;
  ticks: number;
  /** The ticks after which every ball was above the field. */
  ticksAbove: number;
}

/** How a game of turns feels to play. `compare --json` and `analyze --json` print these. */
export interface Feel {
  readonly pegsPerShot: number;
  readonly smallShotShare: number;
  readonly turnSeconds: { readonly median: number; readonly p90: number };
  readonly offFieldShare: number;
}

/** A shot that destroys no more pegs than this is a small one. */
const SMALL_SHOT_PEGS = 2;

/** The measures of some turns. With none, all are 0. */
export function feelOf(turns: readonly Turn[]): Feel {
  const sum = (part: (turn: Turn) => number): number => turns.reduce((total, turn) => total + part(turn), 0);
  const count = Math.max(1, turns.length);
  const lengths = turns.map(({ ticks }) => ticks).sort((a, b) => a - b);
  const secondsAt = (rank: number): number => (lengths[rank - 1] ?? 0) / TICKS_PER_SECOND;
  const median = (secondsAt(Math.ceil(count / 2)) + secondsAt(Math.floor(count / 2) + 1)) / 2;
  return {
    pegsPerShot: sum(({ pegs }) => pegs) / count,
    smallShotShare: sum(({ pegs }) => Number(pegs <= SMALL_SHOT_PEGS)) / count,
    turnSeconds: { median, p90: secondsAt(Math.ceil((9 * count) / 10)) },
    offFieldShare:
      sum(({ ticksAbove }) => ticksAbove) /
      Math.max(
        1,
        sum(({ ticks }) => ticks),
      ),
  };
}

/** The measures in a sentence, for the command line. */
export function describeFeel({ pegsPerShot, smallShotShare, turnSeconds, offFieldShare }: Feel): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return `A shot takes ${pegsPerShot.toFixed(1)} pegs, and ${percent(smallShotShare)} take two or fewer. Half of turns are over in ${turnSeconds.median.toFixed(1)} s, and ${percent(offFieldShare)} of flight is above the field.`;
}
