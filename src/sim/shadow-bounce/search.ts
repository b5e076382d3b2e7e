import { Physics } from '../../physics/physics';
import type { Rules } from '../../rules/contract';
import { TICKS_PER_SECOND } from '../../rules/field';
import { removeAllBalls } from '../../rules/shadow-bounce/balls';
import type { PegColour } from '../../rules/shadow-bounce/board';
import { goalProgress } from '../../rules/shadow-bounce/goals';
import type { Event } from '../../rules/shadow-bounce/messages';
import { hasPegsInMotion } from '../../rules/shadow-bounce/moving-pegs';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import { copyState } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import { Run } from '../run';
import type { Work } from '../work';
import { aimAt } from './aim';

/** What a shot does, as far as it was followed. */
export interface Outcome {
  readonly aim: Vector;
  /** The pegs that it destroys, in order. */
  readonly destroyed: readonly { readonly peg: number; readonly colour: PegColour }[];
  readonly clearsBoard: boolean;
  /** How many of the pegs that a trick shot's goal concerns are then done. */
  readonly progress: number;
}

/** How far to follow a shot: it stops at whichever comes first. */
export interface Horizon {
  readonly ticks: number;
  readonly strikes: number;
}

/** To the end of the turn. */
export const WHOLE_TURN: Horizon = { ticks: Number.POSITIVE_INFINITY, strikes: Number.POSITIVE_INFINITY };

/** How hard to search: so many aims are followed to a horizon, and then the best of them to the end of the turn. */
export interface Effort {
  readonly aims: number;
  readonly horizon: Horizon;
  readonly finalists: number;
}

/** The usual search. */
export const SURVEY: Effort = {
  aims: 200,
  horizon: { ...WHOLE_TURN, ticks: 3 * TICKS_PER_SECOND },
  finalists: 16,
};

const WIDEST_DEGREES = 88;
const WORTH: Readonly<Record<PegColour, number>> = { red: 100, green: 20, blue: 1, grey: 0 };
const PROGRESS_WORTH = 200;
const CLEARING_WORTH = 10_000;
/** What a searcher's copy has for a seed, so that it cannot foresee the real run's draws. */
const BLIND_SEED = -1;

/** Tries shots on copies of a state, with the real rules and physics. */
export class ShotSearch {
  private readonly physics = new Physics();

  /** `imagine` gives the state that shots are tried on. By default it is what a bot may know. */
  constructor(
    private readonly rules: Rules<PegGameTypes>,
    private readonly imagine: (state: State) => State = blindCopy,
  ) {}

  /** What a shot would do. */
  tryShot(state: State, aim: Vector, horizon: Horizon): Outcome {
    const run = new Run(this.rules, this.imagine(state), this.physics);
    const destroyed: Outcome['destroyed'][number][] = [];
    let strikes = 0;
    let clearsBoard = false;
    const note = (events: readonly Event[]): void => {
      for (const event of events) {
        if (event.type === 'peg-struck') strikes += 1;
        if (event.type === 'peg-destroyed') destroyed.push(event);
        if (event.type === 'board-cleared' || event.type === 'last-red') clearsBoard = true;
      }
    };
    note(run.send({ type: 'fire', aim }));
    for (
      let ticks = 0;
      ticks < horizon.ticks && strikes < horizon.strikes && run.state.phase === 'flying';
      ticks++
    )
      note(run.tick());
    // A chain of lanterns that has begun can be foreseen, though the ball cannot.
    while (run.state.sparks.length + run.state.backlog.length > 0) {
      removeAllBalls(run.state);
      note(run.tick());
    }
    return { aim, destroyed, clearsBoard, progress: goalProgress(run.state).done };
  }

  /** Follows a fan of aims a short way. */
  *survey(state: State, { aims, horizon, finalists } = SURVEY): Work<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const degrees of fan(aims, WIDEST_DEGREES)) {
      outcomes.push(this.tryShot(state, aimAt(degrees), horizon));
      yield outcomes.length / (aims + finalists);
    }
    return outcomes;
  }

  /** The best shot found: the survey's most promising aims, and any in `also`, followed to the end of the turn. */
  *best(state: State, also: readonly Vector[] = [], effort = SURVEY): Work<Outcome> {
    const { aims, finalists } = effort;
    const promising = (yield* this.survey(state, effort))
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, finalists);
    const finals: Outcome[] = [];
    for (const aim of [...also, ...promising.map((outcome) => outcome.aim)]) {
      finals.push(this.tryShot(state, aim, WHOLE_TURN));
      yield Math.min(1, (aims + finals.length) / (aims + finalists));
    }
    return finals.reduce((best, outcome) => (worth(outcome) > worth(best) ? outcome : best));
  }
}

/** The best shot found, as it will truly go if it is fired before the next tick. */
export function bestShotNow(
  rules: Rules<PegGameTypes>,
  state: State,
  also: readonly Vector[],
): Work<Outcome> {
  return new ShotSearch(rules, copyState).best(state, also);
}

/** Whether waiting would change which pegs a shot destroys. The bucket moves too, but turns no ball. */
export function dependsOnTiming(state: State): boolean {
  return state.powerup !== null || hasPegsInMotion(state);
}

/** A copy with no foresight of a draw, and no powerup, whose place depends on when the shot is fired. */
export function blindCopy(state: State): State {
  return { ...copyState(state), seed: BLIND_SEED, powerup: null };
}

/** How good a shot is. Clearing the board outweighs all else, and a red outweighs any number of likely blues. */
export function worth({ destroyed, clearsBoard, progress }: Outcome): number {
  const forGoal = (clearsBoard ? CLEARING_WORTH : 0) + progress * PROGRESS_WORTH;
  return destroyed.reduce((sum, { colour }) => sum + WORTH[colour], forGoal);
}

/** Evenly spaced angles, in degrees, out to `widest` on each side of straight down. */
export function fan(count: number, widest: number): number[] {
  return Array.from({ length: count }, (_, index) => widest * ((2 * index + 1) / count - 1));
}
