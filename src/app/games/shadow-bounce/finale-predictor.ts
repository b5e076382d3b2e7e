import { Physics } from '../../../physics/physics';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { gapTo } from '../../../rules/geometry';
import { winningPlace } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { bodyOf, standingOfColour } from '../../../rules/shadow-bounce/pegs';
import type { Peg, State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import type { PegRun } from '../../../sim/shadow-bounce/forecast';

/** The moments before a ball hits the last red peg, or just misses it. */
export interface Suspense {
  readonly at: Vector;
  /** The last tick of it, unless the peg is hit first. */
  readonly untilTick: number;
}

const WARNING_TICKS = TICKS_PER_SECOND / 4;
/** A ball whose edge comes this close to the last red peg has nearly hit it. */
const NEAR_MISS_GAP = 14;
const LINGER_TICKS = 4;
/** A ball that keeps passing the peg would otherwise keep the whole turn in slow motion. */
const NEAR_MISS_REST_TICKS = 5 * TICKS_PER_SECOND;

/** Sees the last red peg's fate coming, by playing a copy of the run a quarter of a second ahead. */
export class FinalePredictor {
  suspense: Suspense | null = null;
  private readonly physics = new Physics();
  private ahead: PegRun | null = null;
  private nextNearMissTick = 0;

  constructor(private readonly run: PegRun) {}

  /** Forgets what it has seen, which a command has made out of date. */
  reset(): void {
    this.ahead = null;
    this.suspense = null;
    this.nextNearMissTick = 0;
  }

  /** Call after each tick of the real run. */
  look(): void {
    const { state } = this.run;
    if (state.phase !== 'flying') {
      this.reset();
      return;
    }
    if (this.suspense && state.tick > this.suspense.untilTick) this.suspense = null;
    this.ahead ??= this.run.fork(this.physics);
    const future = this.ahead.state;
    while (future.phase === 'flying' && future.tick < state.tick + WARNING_TICKS)
      this.see(this.ahead.tick(), future);
  }

  private see(events: readonly Event[], future: State): void {
    const at = winningPlace(future, events);
    if (at) {
      this.suspense = { at, untilTick: future.tick };
      return;
    }
    if (future.goal) return;
    const [red, another] = standingOfColour(future, 'red');
    if (!red || another || future.tick < this.nextNearMissTick || !isNearlyHit(red, future)) return;
    this.suspense = { at: red.at, untilTick: future.tick + LINGER_TICKS };
    this.nextNearMissTick = future.tick + NEAR_MISS_REST_TICKS;
  }
}

function isNearlyHit(peg: Peg, state: State): boolean {
  const body = bodyOf(peg);
  return state.balls.some((ball) => gapTo(body, ball.at, modified(state, 'ballRadius')) < NEAR_MISS_GAP);
}
