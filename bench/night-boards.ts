import { generateBoard } from '../src/rules/shadow-bounce/night/boards/generate';
import { type Finding, median, time } from './measure';

const SEEDS = 100;
const HOURS = 12;
const TARGETS = { slowestMs: 50, medianMs: 3 };

/** The time to make a board of the night run. The first is made before any of its code has been optimised. */
export function nightBoardFindings(): Finding[] {
  const times = Array.from({ length: SEEDS * HOURS }, (_, index) =>
    time(() => generateBoard(Math.floor(index / HOURS), index % HOURS)),
  );
  return [
    finding(
      `The slowest of ${times.length} generated boards, from cold`,
      Math.max(...times),
      TARGETS.slowestMs,
    ),
    finding('The median generated board', median(times), TARGETS.medianMs),
  ];
}

function finding(measure: string, milliseconds: number, limit: number): Finding {
  return {
    measure,
    ours: `${milliseconds.toFixed(1)} ms`,
    baseline: '',
    result: `${Math.round((100 * milliseconds) / limit)}% of the limit`,
    target: `under ${limit} ms`,
    isMet: milliseconds < limit,
  };
}
