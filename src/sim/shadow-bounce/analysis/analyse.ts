import type { Setup } from '../../../rules/contract';
import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { kindOf } from '../../../rules/shadow-bounce/kinds/table';
import { isPartlyOffField } from '../../../rules/shadow-bounce/motion';
import { fullRules } from '../../../rules/shadow-bounce/night/content';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { Vector } from '../../../rules/vector';
import type { Feel } from '../../compare/feel';
import { feelOf } from '../../compare/feel';
import { finish, type Work } from '../../work';
import { clusters, overlaps } from './layout';
import { Solver, type SolvingShot } from './solutions';
import { SHOTS_PER_SAMPLE, Trials } from './trials';

/** A place where balls are released again and again, and the grey pegs that hold them. */
interface Trap extends Vector {
  readonly pegs: readonly number[];
  /** Releases for each shot fired. */
  readonly rate: number;
}

/** What playing a board has shown. Pegs are named by their places in the file. `analyze --json` prints this. */
export interface Report extends Feel {
  /** For each peg, the share of samples of random play in which it is struck. */
  readonly heat: readonly number[];
  readonly unreachable: readonly number[];
  /** The worst first. */
  readonly traps: readonly Trap[];
  readonly overlaps: readonly (readonly number[])[];
  readonly offField: readonly number[];
  /** The share of its runs in which the casual bot clears the board. */
  readonly clearRate: number;
  /** The median of the shots that it then needs, or all the mode's shots if it never does. */
  readonly par: number;
  /** The random shots and the casual runs that the figures rest on. */
  readonly shots: number;
  readonly runs: number;
  /** Only for a trick shot, and only once the analysis is over. */
  readonly trick?: TrickReport;
}

/** How a trick shot can be solved. */
export interface TrickReport {
  /** Null if none was found. */
  readonly solution: readonly SolvingShot[] | null;
  /** The share of attempts with random aims that solve it, and how many were made. */
  readonly luck: number;
  readonly attempts: number;
}

const ROUNDS = 40;
const EACH_ROUND = { samples: 5, probes: 90 };
/** Fewer releases than this are bad luck, not a trap. So is a ball that bounces on the spot, on one peg. */
const FEWEST_RELEASES = 4;
/** Until this many probes have missed a peg, it is too soon to call it unreachable. */
const FEWEST_PROBES = 360;
const RANDOM_ATTEMPTS = 500;
const DECIMALS = 1000;

/** Judges a setup's one board by playing it. `onReport` is given each round's results, which sharpen as they go. */
export function* analyse(
  setup: Setup<PegGameTypes>,
  onReport?: (report: Report, progress: number) => void,
): Work<Report> {
  const trials = new Trials(setup);
  const { pegs } = trials;
  const greys = [...pegs.keys()].filter((id) => pegs[id]?.colour === 'grey' && !kindOf(pegs[id])?.sensor);
  // A ball cannot pass between these, so each acts as one thing.
  const structures = clusters(pegs, greys, 2 * setup.tuning.ballRadius);
  const layout = {
    overlaps: overlaps(pegs),
    offField: pegs.flatMap((peg, id) => (isPartlyOffField(peg) ? [id] : [])),
  };
  let trick: TrickReport | undefined;
  const report = (): Report => ({
    unreachable: trials.probes < FEWEST_PROBES ? [] : trials.unreached,
    traps: findTraps(pegs, structures, trials),
    ...difficulty(trials),
    ...layout,
    heat: trials.samplesStruck.map((samples) => rounded(samples / trials.samples)),
    shots: trials.samples * SHOTS_PER_SAMPLE,
    runs: trials.clearances.length,
    ...feelOf(trials.turns),
    ...(trick && { trick }),
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (let sample = 0; sample < EACH_ROUND.samples; sample++) trials.playSample();
    for (let probe = 0; probe < EACH_ROUND.probes; probe++) trials.probe();
    for (const _ of trials.playCasually()) yield round / ROUNDS;
    if (round === ROUNDS - 1) trick = yield* judgeTrick(setup, round / ROUNDS);
    onReport?.(report(), (round + 1) / ROUNDS);
  }
  return report();
}

/** Solves a setup's one board, if that has a goal. It yields `progress` all the while. */
export function* judgeTrick(setup: Setup<PegGameTypes>, progress = 0): Work<TrickReport | undefined> {
  const { state } = fullRules.start(setup);
  if (!state.goal) return undefined;
  const solver = new Solver(fullRules);
  let solved = 0;
  for (let attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
    solved += Number(solver.solvesByLuck(state, attempt));
    yield progress;
  }
  const solution = finish(solver.solve(state));
  return { solution, luck: rounded(solved / RANDOM_ATTEMPTS), attempts: RANDOM_ATTEMPTS };
}

function difficulty({ clearances, fullShots }: Trials): Pick<Report, 'clearRate' | 'par'> {
  const cleared = clearances.filter((shots) => shots !== null).sort((a, b) => a - b);
  return {
    clearRate: rounded(cleared.length / clearances.length),
    par: cleared[Math.floor(cleared.length / 2)] ?? fullShots,
  };
}

/** Each release is blamed on the structure that the ball struck most. */
function findTraps(pegs: readonly BoardPeg[], structures: readonly number[][], trials: Trials): Trap[] {
  const structureOf = new Map(
    structures.flatMap((structure) => structure.map((peg) => [peg, structure] as const)),
  );
  const blamed = new Map<number[] | undefined, number[][]>();
  for (const holders of trials.releases) {
    const within = (peg: number): number[] =>
      holders.filter((other) => structureOf.get(other) === structureOf.get(peg));
    const [most] = holders.map(within).sort((a, b) => b.length - a.length);
    if (!most) continue;
    const structure = structureOf.get(most[0] ?? -1);
    blamed.set(structure, [...(blamed.get(structure) ?? []), most]);
  }
  const shots = trials.samples * SHOTS_PER_SAMPLE;
  return [...blamed.values()]
    .filter((releases) => releases.length >= FEWEST_RELEASES && new Set(releases.flat()).size > 1)
    .sort((a, b) => b.length - a.length)
    .map((releases) => ({
      ...centreOf(pegs, releases.flat()),
      pegs: [...new Set(releases.flat())].sort((a, b) => a - b),
      rate: rounded(releases.length / shots),
    }));
}

/** The average place of some pegs, to the pixel. */
export function centreOf(pegs: readonly BoardPeg[], ids: readonly number[]): Vector {
  const mean = (axis: 'x' | 'y'): number =>
    Math.round(ids.reduce((sum, id) => sum + (pegs[id]?.[axis] ?? 0), 0) / ids.length);
  return { x: mean('x'), y: mean('y') };
}

function rounded(share: number): number {
  return Math.round(share * DECIMALS) / DECIMALS;
}
