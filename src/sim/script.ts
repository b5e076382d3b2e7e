import type { GameTypes, Message } from '../rules/contract';
import type { Recording } from './recording';
import type { OutputLine } from './run';
import { stamped } from './run';

/** Chooses the commands for the coming tick, or returns null to stop playing. */
export type Player<Game extends GameTypes = GameTypes> = {
  // As a method, one game's player can stand where any game's is expected.
  choose(state: Game['state']): readonly Game['command'][] | null;
}['choose'];

/** How much of a run to play and to report. */
export interface Limits {
  readonly maxTicks: number;
  /** Whether each tick's events are followed by a `tick` line. */
  readonly trace: boolean;
}

/** Lets a player play a new run, and gives its lines as they happen. The last is the result. */
export function* playOut<Game extends GameTypes>(
  run: Recording<Game>,
  player: Player<Game>,
  { maxTicks, trace }: Limits,
): Generator<OutputLine> {
  const stamp = (event: Message): OutputLine => stamped(event, run.state.tick);
  yield* run.opening.map(stamp);
  while (run.status === 'playing' && run.state.tick < maxTicks) {
    const commands = player(run.state);
    if (!commands) break;
    yield* [...commands.flatMap((command) => run.send(command)), ...run.tick()].map(stamp);
    if (trace) yield run.view();
  }
  yield run.resultLine();
}
