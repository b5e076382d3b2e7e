import { Physics } from '../physics/physics';
import type { Contact } from '../rules/bodies';
import type { BaseEvent, BaseState, Rules, Status } from '../rules/contract';
import { digest } from '../rules/hash';

/** One line of `simulate --json`. */
export interface Line {
  readonly type: string;
  readonly tick: number;
}

/** The last line of every run. */
export interface ResultLine extends Line {
  readonly type: 'result';
  readonly status: Status;
  readonly score: number;
  readonly hash: string;
}

/** A game in progress: a state, its rules, and the physics that moves it. The only way to change a state. */
export class Run<State extends BaseState, Command, Event extends BaseEvent> {
  /** What physics reported in the latest tick. */
  contacts: readonly Contact[] = [];

  constructor(
    readonly rules: Rules<State, Command, Event>,
    readonly state: State,
    readonly physics = new Physics(),
  ) {}

  /** How the run stands. */
  get status(): Status {
    return this.rules.status(this.state);
  }

  /** Obeys a command at once. Its events belong to the next tick. */
  send(command: Command): Event[] {
    return this.rules.steer(this.state, command);
  }

  /** Plays one tick. A run that is over stays as it is. */
  tick(): Event[] {
    if (this.status !== 'playing') return [];
    this.rules.advance(this.state);
    const step = this.physics.step(this.rules.bodies(this.state));
    this.contacts = step.contacts;
    return this.rules.resolve(this.state, step);
  }

  /** A copy to try things on. Physics remembers nothing that matters, so forks may share one. */
  fork(physics: Physics): Run<State, Command, Event> {
    return new Run(this.rules, this.rules.copy(this.state), physics);
  }

  /** The current `tick` line. */
  view(): Line {
    return { type: 'tick', tick: this.state.tick, ...this.rules.view(this.state) };
  }

  /** The `result` line, as the run stands now. */
  result(): ResultLine {
    const { score, tick } = this.state;
    const hash = digest(this.rules.observe(this.state).join());
    return { type: 'result', status: this.status, score, tick, hash };
  }
}
