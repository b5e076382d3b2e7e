import { Physics } from '../../../physics/physics';
import type { Rules } from '../../../rules/contract';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { randomBetween, randomStream } from '../../../rules/random';
import { currentBoard } from '../../../rules/run-state';
import { goalOf, isBoardWon, isDone } from '../../../rules/shadow-bounce/goals';
import { courseOf } from '../../../rules/shadow-bounce/motion';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import { Run } from '../../run';
import type { Work } from '../../work';
import { aimAt } from '../aim';
import { fan } from '../search';

/** When and where a shot is fired. */
interface Shot {
  /** The ticks to wait before firing. */
  readonly wait: number;
  /** From straight down, positive to the right. */
  readonly degrees: number;
}

/** One shot of a trick shot's solution. */
export interface SolvingShot extends Shot {
  /** The width, in degrees, of the unbroken range of aims around it that work too. */
  readonly window: number;
}

/** A shot, and the state that it leaves. */
interface Attempt extends Shot {
  readonly after: State;
}

/** How many shots are followed up in each turn, by the board's shots. */
const BRANCHES = [0, 0, 12, 3];

/** The most shots for which a solution is looked for. */
export const MOST_SOLVING_SHOTS = BRANCHES.length - 1;

const FAN = { aims: 180, widestDegrees: 90 };
const FINE_DEGREES = 0.25;
/** The search ends at a solution this wide, which a finger can hold. */
const WIDE_DEGREES = 2.5;
/** A run of winning aims can have gaps that the fan steps over, so this many are measured. */
const MEASURED_WINNERS = 4;
/** How many moments in a round of the moving pegs are tried for the first shot. */
const MOMENTS = 8;

/** Tries a trick shot in every direction, with the real rules. */
export class Solver {
  private readonly physics = new Physics();

  constructor(private readonly rules: Rules<PegGameTypes>) {}

  /** A solution, as wide as can be found; or null if none is. */
  *solve(state: State): Work<SolvingShot[] | null> {
    const branches = BRANCHES[state.shots];
    return branches === undefined ? null : yield* this.search(state, momentsOf(state), branches);
  }

  /** Whether aims drawn at random, and fired at random moments, solve it. */
  solvesByLuck(state: State, attempt: number): boolean {
    const random = randomStream(attempt, 'luck');
    const shots = Array.from({ length: state.shots }, () => ({
      degrees: randomBetween(random, -FAN.widestDegrees, FAN.widestDegrees),
      wait: Math.floor(random() * roundTicks(state)),
    }));
    return isBoardWon(this.play(state, shots));
  }

  private *search(state: State, waits: readonly number[], branches: number): Work<SolvingShot[] | null> {
    const attempts: Attempt[] = [];
    for (const wait of waits)
      for (const aim of fan(FAN.aims, FAN.widestDegrees)) {
        const shot = { wait, degrees: Math.round(aim / FINE_DEGREES) * FINE_DEGREES };
        attempts.push({ ...shot, after: this.play(state, [shot]) });
        yield 0;
      }
    const winners = stretches(attempts, isBoardWon)
      .slice(0, MEASURED_WINNERS)
      .flatMap((stretch) => stretch[Math.floor(stretch.length / 2)] ?? [])
      .map((winner) => this.widen(state, winner, []));
    let best = winners.sort((a, b) => narrowest(b) - narrowest(a))[0] ?? null;
    for (const opening of openings(state, attempts).slice(0, branches)) {
      if (narrowest(best) >= WIDE_DEGREES) break;
      const rest = yield* this.search(opening.after, [0], branches);
      const found = rest && this.widen(state, opening, rest);
      if (narrowest(found) > narrowest(best)) best = found;
    }
    return best;
  }

  /** A solution, with its first shot measured and moved to the middle of the aims that work. */
  private widen(state: State, { wait, degrees }: Shot, rest: readonly SolvingShot[]): SolvingShot[] {
    const works = (aim: number): boolean =>
      Math.abs(aim) <= FAN.widestDegrees && isBoardWon(this.play(state, [{ wait, degrees: aim }, ...rest]));
    let [left, right] = [degrees, degrees];
    while (works(left - FINE_DEGREES)) left -= FINE_DEGREES;
    while (works(right + FINE_DEGREES)) right += FINE_DEGREES;
    const middle = Math.round((left + right) / 2 / FINE_DEGREES) * FINE_DEGREES;
    return [{ wait, degrees: middle, window: right - left }, ...rest];
  }

  /** The state after these shots, or after as many as it takes to end the board. */
  private play(state: State, shots: readonly Shot[]): State {
    const { rules } = this;
    const run = new Run(rules, rules.copy(state), this.physics);
    for (const { wait, degrees } of shots) {
      if (!rules.skip?.(run.state, wait)) for (let tick = 0; tick < wait; tick++) run.tick();
      run.send({ type: 'fire', aim: aimAt(degrees) });
      while (run.state.phase === 'flying') run.tick();
    }
    return run.state;
  }
}

/** For each peg, the surest way to take or light it that leaves a shot in hand: the goal's pegs first, and then the easiest. */
function openings(state: State, attempts: readonly Attempt[]): Attempt[] {
  const ways = currentBoard(state).pegs.flatMap((peg, id) => {
    if (isDone(state, id)) return [];
    const [stretch = []] = stretches(attempts, (after) => after.phase === 'aiming' && isDone(after, id));
    return [{ stretch, isForGoal: Boolean(goalOf(state)?.concerns(peg)) }];
  });
  ways.sort((a, b) => Number(b.isForGoal) - Number(a.isForGoal) || b.stretch.length - a.stretch.length);
  return [...new Set(ways.flatMap(({ stretch }) => plainest(stretch) ?? []))];
}

/** The runs of neighbouring attempts that all pass a test, the longest first. */
function stretches(attempts: readonly Attempt[], passes: (after: State) => boolean): Attempt[][] {
  const found: Attempt[][] = [];
  attempts.forEach((attempt, index) => {
    if (!passes(attempt.after)) return;
    const last = found.at(-1);
    if (last && last.at(-1) === attempts[index - 1] && last[0]?.wait === attempt.wait) last.push(attempt);
    else found.push([attempt]);
  });
  return found.sort((a, b) => b.length - a.length);
}

/** The attempt that changes the fewest pegs, and so owes least to a lucky bounce. */
function plainest(stretch: readonly Attempt[]): Attempt | undefined {
  const changes = ({ after }: Attempt): number => after.pegs.filter(({ id }) => isDone(after, id)).length;
  return stretch.toSorted((a, b) => changes(a) - changes(b))[0];
}

function narrowest(shots: readonly SolvingShot[] | null): number {
  return shots ? Math.min(...shots.map(({ window }) => window)) : -1;
}

/** The longest round of any peg that slides or orbits, or 0. */
function roundTicks(state: State): number {
  const seconds = currentBoard(state).pegs.map((peg) => Math.abs(courseOf(peg)?.seconds ?? 0));
  return Math.max(...seconds) * TICKS_PER_SECOND;
}

function momentsOf(state: State): number[] {
  const ticks = roundTicks(state);
  return Array.from({ length: ticks > 0 ? MOMENTS : 1 }, (_, moment) =>
    Math.round((moment * ticks) / MOMENTS),
  );
}
