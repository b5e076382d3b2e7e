import type { BaseEvent, BaseState, Opening, Rules } from '../rules/contract';
import { type Line, Run } from './run';

/** Chooses the commands for the coming tick, or returns null to stop playing. */
export type Player<State, Command> = (state: State) => readonly Command[] | null;

/** How much of a run to play and to report. */
export interface Limits {
  readonly maxTicks: number;
  /** Whether each tick's events are followed by a `tick` line. */
  readonly trace: boolean;
}

/** Lets a player play a run, and gives its lines as they happen. The last is the result. */
export function* playOut<State extends BaseState, Command, Event extends BaseEvent>(
  rules: Rules<State, Command, Event>,
  opening: Opening<State, Event>,
  player: Player<State, Command>,
  { maxTicks, trace }: Limits,
): Generator<Line> {
  const run = new Run(rules, opening.state);
  const stamp = ({ type, ...fields }: BaseEvent): Line => ({ type, tick: run.state.tick, ...fields });
  yield* opening.events.map(stamp);
  while (run.status === 'playing' && run.state.tick < maxTicks) {
    const commands = player(run.state);
    if (!commands) break;
    yield* [...commands.flatMap((command) => run.send(command)), ...run.tick()].map(stamp);
    if (trace) yield run.view();
  }
  yield run.result();
}
