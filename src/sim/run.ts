import type { Result } from '../formats/replay';
import { Physics } from '../physics/physics';
import type { Contact } from '../rules/bodies';
import type { GameTypes, Message, Rules, Status } from '../rules/contract';
import { digest } from '../rules/hash';

/** One line of `simulate --json`. */
export interface OutputLine {
  readonly type: string;
  readonly tick: number;
}

/** An event as a line. */
export function stamped({ type, ...fields }: Message, tick: number): OutputLine {
  return { type, tick, ...fields };
}

/** The last line of every run. */
export interface ResultLine extends Result {
  readonly type: 'result';
}

/** A game in progress: a state, its rules, and the physics that moves it. The only way to change a state. */
export class Run<Game extends GameTypes = GameTypes> {
  /** What physics reported in the latest tick. */
  contacts: readonly Contact[] = [];

  constructor(
    readonly rules: Rules<Game>,
    readonly state: Game['state'],
    readonly physics = new Physics(),
  ) {}

  /** How the run stands. */
  get status(): Status {
    return this.rules.status(this.state);
  }

  /** Obeys a command at once. Its events belong to the next tick. */
  send(command: Game['command']): Game['event'][] {
    return this.rules.applyCommand(this.state, command);
  }

  /** Plays one tick. A run that is over stays as it is. */
  tick(): Game['event'][] {
    this.contacts = [];
    if (this.status !== 'playing') return [];
    this.rules.advance(this.state);
    const step = this.physics.step(this.rules.bodies(this.state));
    this.contacts = step.contacts;
    return this.rules.resolve(this.state, step);
  }

  /** A copy to try things on. Physics remembers nothing that matters, so forks may share one. */
  fork(physics: Physics): Run<Game> {
    return new Run(this.rules, this.rules.copy(this.state), physics);
  }

  /** The current `tick` line. */
  view(): OutputLine {
    return { type: 'tick', tick: this.state.tick, ...this.rules.view(this.state) };
  }

  /** A digest of what a player could observe now. */
  hash(): string {
    return digest(this.rules.observe(this.state).join());
  }

  /** How the run stands now. */
  result(): Result {
    const { score, tick, ranked } = this.state;
    return { status: this.status, score, tick, hash: this.hash(), ranked };
  }

  /** The `result` line. */
  resultLine(): ResultLine {
    return { type: 'result', ...this.result() };
  }
}
