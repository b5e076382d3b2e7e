import { Physics } from '../../../physics/physics';
import type { Setup } from '../../../rules/contract';
import { randomBetween, randomStream } from '../../../rules/random';
import { currentBoard } from '../../../rules/run-state';
import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { type Goal, goalOf } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { isTakenByLight } from '../../../rules/shadow-bounce/messages';
import { fullRules } from '../../../rules/shadow-bounce/night/content';
import { isDestructible, pegById } from '../../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Turn } from '../../compare/feel';
import { Run } from '../../run';
import { aimAt } from '../aim';
import { pegBots } from '../bots';
import { countTurns } from '../turns';

/** A sample of random play starts from the full board, and is this many shots long. */
export const SHOTS_PER_SAMPLE = 8;

const WIDEST_DEGREES = 90;
/** A ball is held by the grey pegs of its last so many strikes. */
const HOLDING_STRIKES = 8;
/** Stepping round the circle by this much leaves no wide gap, however soon it stops. */
const GOLDEN_DEGREES = 137.50776405003785;

const PROBE_TICKS = 37;

/** Plays one board over and over with the real rules, and keeps count of what happens. */
export class Trials {
  readonly pegs: readonly BoardPeg[];
  /** For each peg, the samples in which a ball or light reached it. */
  readonly samplesStruck: number[];
  /** The pegs that any ball has struck or taken by light, without first being released. */
  readonly reached = new Set<number>();
  /** The shade that light has lifted. */
  private readonly lifted = new Set<number>();
  /** For each release, the grey pegs that had been holding the ball. */
  readonly releases: number[][] = [];
  /** For each run of the casual bot, the shots that it took to clear the board, or null if it did not. */
  readonly clearances: (number | null)[] = [];
  /** Every turn of the casual bot's runs. */
  readonly turns: Turn[] = [];
  samples = 0;
  probes = 0;
  private readonly goal: Goal | null;
  private readonly physics = new Physics();

  constructor(private readonly setup: Setup<PegGameTypes>) {
    this.pegs = currentBoard(this.begin(0)).pegs;
    this.goal = goalOf(this.begin(0));
    this.samplesStruck = this.pegs.map(() => 0);
  }

  /** The pegs that have to be destroyed and have not been reached. */
  get unreached(): number[] {
    const isWanted = (peg: BoardPeg): unknown => peg.colour !== 'grey' && (this.goal?.concerns(peg) ?? true);
    return this.pegs.flatMap((peg, id) => (isWanted(peg) && !this.reached.has(id) ? [id] : []));
  }

  /** The shots that a run starts with. */
  get fullShots(): number {
    return this.begin(0).shots;
  }

  /** Fires at random, noting what is struck and where balls are released. */
  playSample(): void {
    const random = randomStream(this.samples, 'spell');
    const run = this.runOf(this.plain(this.begin(this.samples++)));
    const struck = new Set<number>();
    for (let shot = 0; shot < SHOTS_PER_SAMPLE; shot++) {
      const holders = new Map<number, number[]>();
      for (const event of this.shoot(run, randomBetween(random, -WIDEST_DEGREES, WIDEST_DEGREES))) {
        if (event.type === 'ball-released') this.releases.push(holders.get(event.ball) ?? []);
        if (event.type === 'teleported') struck.add(event.from);
        if (isTakenByLight(event) || event.type === 'lantern-flashed') struck.add(event.peg);
        if (event.type !== 'peg-struck') continue;
        struck.add(event.peg);
        if (isDestructible(pegById(run.state, event.peg))) continue;
        holders.set(event.ball, [...(holders.get(event.ball) ?? []), event.peg].slice(-HOLDING_STRIKES));
      }
    }
    for (const peg of struck) this.samplesStruck[peg] = (this.samplesStruck[peg] ?? 0) + 1;
  }

  /** Fires in a new direction, with every peg that has been reached taken away, until that reaches no more. */
  probe(): void {
    const degrees = GOLDEN_DEGREES * this.probes++;
    for (let before = -1; before < this.reached.size && this.unreached.length > 0; ) {
      before = this.reached.size;
      const state = this.plain(this.begin(0));
      for (const peg of state.pegs)
        peg.standing &&= !(isDestructible(peg) ? this.reached : this.lifted).has(peg.id);
      // Moving pegs are somewhere else for each probe.
      state.tick = this.probes * PROBE_TICKS;
      for (const { type } of this.shoot(this.runOf(state), degrees)) if (type === 'ball-released') break;
    }
  }

  /** Lets the casual bot play the board with the mode's full shots. It yields after each. */
  *playCasually(): Generator<void> {
    const seed = this.clearances.length + 1;
    const run = this.runOf(this.begin(seed));
    const player = pegBots.casual(seed);
    while (run.status === 'playing') {
      const commands = player(run.state) ?? [];
      const events = commands.flatMap((command) => run.send(command));
      if (commands.length > 0) yield;
      countTurns(this.turns, run.state, [...events, ...run.tick()]);
    }
    this.clearances.push(run.status === 'won' ? run.state.turn : null);
  }

  private begin(seed: number): State {
    return fullRules.start({ ...this.setup, seed }).state;
  }

  private runOf(state: State): Run<PegGameTypes> {
    return new Run(fullRules, state, this.physics);
  }

  /** With no red peg and no goal the board is never cleared, so every shot plays to its end. */
  private plain(state: State): State {
    for (const peg of state.pegs) if (peg.colour === 'red') peg.colour = 'blue';
    const shots = state.goal ? SHOTS_PER_SAMPLE : state.shots;
    return { ...state, shots, goal: null, powerup: null, tuning: { ...state.tuning, powerupChance: 0 } };
  }

  private *shoot(run: Run<PegGameTypes>, degrees: number): Generator<Event> {
    const released = new Set<number>();
    run.send({ type: 'fire', aim: aimAt(degrees) });
    while (run.state.phase === 'flying') {
      for (const event of run.tick()) {
        if (event.type === 'ball-released') released.add(event.ball);
        if (event.type === 'ball-added' && released.size > 0) released.add(event.ball);
        if (event.type === 'shade-lifted') this.lifted.add(event.peg);
        const isReached =
          event.type === 'peg-struck' || (event.type === 'peg-destroyed' && isTakenByLight(event));
        if (isReached && !released.has(event.ball)) this.reached.add(event.peg);
        yield event;
      }
    }
  }
}
