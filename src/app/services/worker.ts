// One worker serves the coach, the editor and the lab, since each worker is a download with its own copy of the engine.

import type { Setup } from '../../rules/contract';
import { fullRules } from '../../rules/shadow-bounce/night/content';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Job } from '../../sim/compare/bot-run';
import { playJob } from '../../sim/compare/bot-run';
import { BOT_GAMES } from '../../sim/games';
import { analyse, type Report } from '../../sim/shadow-bounce/analysis/analyse';
import { bestShotNow } from '../../sim/shadow-bounce/search';
import { finish } from '../../sim/work';

/** Asks for the best shot, which is to be no worse than any in `also`. The answer is an `Outcome`. */
interface ShotQuestion {
  readonly state: State;
  readonly also: readonly Vector[];
}

/** Asks for a board to be judged. The answers are a series of `AnalysisUpdate`s. */
type BoardQuestion = Setup<PegGameTypes>;

/** All that a worker can be asked. The answer to a `Job` is its `RunFigures`. */
export type Question = ShotQuestion | BoardQuestion | Job;

/** A board's report so far. The last has a `progress` of 1. */
export interface AnalysisUpdate {
  readonly report: Report;
  readonly progress: number;
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  if ('state' in data) postMessage(finish(bestShotNow(fullRules, data.state, data.also)));
  else if ('bot' in data) postMessage(playJob(BOT_GAMES, data));
  else
    finish(analyse(data, (report, progress) => postMessage({ report, progress } satisfies AnalysisUpdate)));
});
