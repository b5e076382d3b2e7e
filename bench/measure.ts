/** One line of the report. */
export interface Finding {
  readonly measure: string;
  readonly ours: string;
  readonly baseline: string;
  readonly result: string;
  readonly target: string;
  readonly isMet: boolean;
}

/** A time is the median of this many rounds. */
export const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;

/** The middle of some figures. */
export function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? Number.NaN;
}

/** From several timings of the same steps, each step's least: the one that other work disturbed least. */
export function leastOfEach(rounds: readonly (readonly number[])[]): number[] {
  return (rounds[0] ?? []).map((first, step) => Math.min(...rounds.map((round) => round[step] ?? first)));
}

/** Runs the trials in turn, round after round, so that they share the machine's moods. Gives each one's median. */
export function interleave<Name extends string>(trials: Record<Name, () => number>): Record<Name, number> {
  const entries = Object.entries<() => number>(trials);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => entries.map(([, trial]) => trial()));
  const medians = entries.map(([name], index) => [
    name,
    median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[index] ?? 0)),
  ]);
  return Object.fromEntries(medians);
}

/** How many milliseconds some work takes. */
export function time(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** A finding that ours is at least `target` times as quick as the baseline. */
export function speedFinding(
  measure: string,
  ours: number,
  baseline: number,
  unit: string,
  target: number,
): Finding {
  const shown = (figure: number): string => `${Number(figure.toPrecision(3))} ${unit}`;
  const ratio = baseline / ours;
  return {
    measure,
    ours: shown(ours),
    baseline: shown(baseline),
    result: `${ratio.toFixed(1)}× as fast`,
    target: `${target}×`,
    isMet: ratio >= target,
  };
}
