import type { Entry } from '../formats/entries';
import { quote, Refusal } from '../formats/refusal';
import type { Replay, Result } from '../formats/replay';
import type { SavedRun } from '../formats/saved-run';
import { msg, type Translatable } from '../i18n/translatable';
import type { GameTypes } from '../rules/contract';
import { RuleError } from '../rules/rule-error';
import type { Playable } from './playable';
import { Recording } from './recording';
import type { Work } from './work';

/**
 * Plays a replay from its start, and gives the run at its end, ready to go on. Throws a `Refusal` at the
 * first sign that the run is not the one recorded. `afterStep` is called at the start, after each tick in
 * which something could happen, and at least every 300 ticks; always before that tick's commands.
 */
export function* verify<Game extends GameTypes>(
  game: Playable<Game>,
  replay: Replay<Game>,
  afterStep?: (run: Recording<Game>) => void,
): Work<Recording<Game>> {
  const run = new Recording(game, replay);
  const { commands, hashes, result } = replay;
  let nextCommand = 0;
  let nextHash = 0;
  for (;;) {
    const { tick } = run.state;
    const progress = tick / (result.tick + 1);
    afterStep?.(run);
    for (; hashes[nextHash]?.tick === tick; nextHash++) {
      if (hashes[nextHash]?.hash !== run.hash()) throw divergence(tick, msg('its hash differs there'));
      yield progress;
    }
    for (let entry = commands[nextCommand]; entry?.tick === tick; entry = commands[++nextCommand]) {
      obey(run, entry);
      yield progress;
    }
    yield progress;
    if (tick === result.tick) break;
    run.stepTowards(Math.min((hashes[nextHash] ?? result).tick, (commands[nextCommand] ?? result).tick));
    if (run.state.tick === tick)
      throw divergence(
        tick,
        run.status === 'won'
          ? msg('the run is won there, but the replay goes on')
          : msg('the run is lost there, but the replay goes on'),
      );
  }
  compareResults(result, run.result());
  return run;
}

/** Verifies a saved run and its rival, and gives the run, ready to go on. */
export function* verifySaved(game: Playable, { run, rival }: SavedRun): Work<Recording> {
  if (rival) yield* verify(game, rival);
  return yield* verify(game, run);
}

function obey<Game extends GameTypes>(run: Recording<Game>, { tick, command }: Entry<Game>): void {
  try {
    run.send(command);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const [reason = error.message, ...others] = error instanceof RuleError ? error.words : [];
    throw new Refusal([
      msg('The replay has an impossible command at tick {tick}. {reason}', { tick, reason }),
      ...others,
    ]);
  }
}

function compareResults(claimed: Result, actual: Result): void {
  for (const field of ['status', 'score', 'ranked', 'hash'] as const) {
    if (claimed[field] === actual[field]) continue;
    throw divergence(
      actual.tick,
      msg('it claims {field} {claimed}, but play gives {actual}', {
        field,
        claimed: quote(String(claimed[field])),
        actual: quote(String(actual[field])),
      }),
    );
  }
}

function divergence(tick: number, reason: Translatable): Refusal {
  return new Refusal([
    msg('The replay does not match its own play, as first known at tick {tick}: {reason}.', { tick, reason }),
  ]);
}
