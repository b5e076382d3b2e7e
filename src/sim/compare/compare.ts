import { allowedValue } from '../../formats/tuning';
import { formatList } from '../../i18n/intl';
import { t } from '../../i18n/translate';
import type { Range } from '../../rules/tunables';
import { tuned } from '../playable';
import type { Job, RunFigures } from './bot-run';
import type { Figures, Measure } from './measures';
import { figuresOf, measuresIn } from './measures';
import { isWithinNoise } from './statistics';

/** The most runs of each tuning, and the most values in a sweep. */
export const COMPARE_LIMITS = { runs: 10_000, values: 25 } as const;

/** A tuning to be compared: some or all of its fields, and what to call it. */
export interface Candidate {
  readonly name: string;
  readonly tuning: object;
}

/** What to compare. Each tuning plays `runs` seeds, from the setup's own upwards. */
export interface Comparison extends Job {
  readonly candidates: readonly Candidate[];
  readonly runs: number;
}

/** One tuning's results, with every field of the tuning. `compare --json` prints this. */
export interface ComparedTuning extends Candidate, Figures {
  /** For each measure, whether it differs from the first tuning's by no more than chance. The first has none. */
  readonly withinNoise?: Readonly<Record<string, boolean>>;
}

/** Plays one job at a time, on a core of its own. */
export type Lane = (job: Job) => Promise<RunFigures>;

/** Plays every run, sharing them among the lanes. The results do not depend on how many lanes there are. */
export async function compareTunings(
  { candidates, runs, ...job }: Comparison,
  lanes: readonly Lane[],
  onProgress: (share: number) => void,
): Promise<ComparedTuning[]> {
  const played = candidates.map((): RunFigures[] => []);
  const total = candidates.length * runs;
  let taken = 0;
  let done = 0;
  const work = async (lane: Lane): Promise<void> => {
    while (taken < total) {
      const run = Math.floor(taken / candidates.length);
      const candidate = taken++ % candidates.length;
      const setup = tuned({ ...job.setup, seed: job.setup.seed + run }, candidates[candidate]?.tuning);
      (played[candidate] ?? [])[run] = await lane({ ...job, setup });
      onProgress(++done / total);
    }
  };
  await Promise.all(lanes.map(work));
  const [first = [], ...others] = played;
  return candidates.map(({ name, tuning }, index) => ({
    name,
    tuning: tuned(job.setup, tuning).tuning,
    ...figuresOf(played[index] ?? []),
    ...(index > 0 && { withinNoise: noiseBetween(first, others[index - 1] ?? []) }),
  }));
}

/** A tuning at evenly spaced values of one field. A field that must be whole gets each whole value once. */
export function sweep(
  base: object,
  field: string,
  tunable: Range,
  [from, to, count]: readonly [from: number, to: number, count: number],
): Candidate[] {
  // Twelve digits drop the dust of the division, so that 0.15 is not 0.15000000000000002.
  const values = Array.from({ length: count }, (_, index) =>
    allowedValue(tunable, Number((from + ((to - from) * index) / (count - 1)).toFixed(12)) + 0),
  );
  return [...new Set(values)].map((value) => ({
    name: `${field}=${value}`,
    tuning: { ...base, [field]: value },
  }));
}

/** For each tuning after the first, a sentence on which of its differences are real. */
export function verdictsOn(results: readonly ComparedTuning[]): string[] {
  const [first, ...others] = results;
  if (!first) return [];
  return others.map((result) => {
    const measures = measuresIn(results);
    const real = measures.filter(({ id }) => !result.withinNoise?.[id]);
    const names = { tuning: result.name, baseline: first.name };
    if (real.length === 0)
      return t('{tuning}, against {baseline}: every difference is within the noise.', names);
    const changes = formatList(
      real.map(({ name, of, format }) => `${t(name)} ${format(of(first) ?? 0)} → ${format(of(result) ?? 0)}`),
      'unit',
    );
    const noisy = measures.filter((measure) => !real.includes(measure)).map(({ name }) => t(name));
    if (noisy.length === 0) return t('{tuning}, against {baseline}: {changes}.', { ...names, changes });
    return t('{tuning}, against {baseline}: {changes}. Within the noise: {measures}.', {
      ...names,
      changes,
      measures: formatList(noisy, 'unit'),
    });
  });
}

function noiseBetween(first: readonly RunFigures[], other: readonly RunFigures[]): Record<string, boolean> {
  const ours = first.map((run) => figuresOf([run]));
  const theirs = other.map((run) => figuresOf([run]));
  const isNoise = ({ of }: Measure): boolean =>
    isWithinNoise(
      ours.map((each) => of(each) ?? 0),
      theirs.map((each) => of(each) ?? 0),
    );
  return Object.fromEntries(measuresIn(ours).map((measure) => [measure.id, isNoise(measure)]));
}
