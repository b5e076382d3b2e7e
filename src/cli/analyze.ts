import type { Ruleset } from '../rules/rulesets';
import { LATEST_RULESET } from '../rules/rulesets';
import { standardSetup, tuned } from '../sim/playable';
import { finish, type Work } from '../sim/work';
import { boardUnder, readBoardsIn, reportOnEach } from './files';
import { findAnalysedGame } from './games';
import { lineAbout, printLines, UsageError } from './output';
import { ProgressReporter } from './progress';
import { loadOptionalTuning } from './tuning';
import { checkSpares, writeText } from './write-file';

/** The options of `analyze`. */
export interface AnalyzeOptions {
  readonly mode?: string;
  readonly ruleset?: Ruleset;
  readonly tuning?: string;
  readonly json?: boolean;
  readonly heatmap?: string;
}

/** Judges every board by playing it, carrying on past files that are refused. */
export async function analyze(
  paths: readonly string[],
  { mode, ruleset = LATEST_RULESET, tuning, json, heatmap }: AnalyzeOptions,
): Promise<void> {
  const game = findAnalysedGame(mode);
  if (heatmap !== undefined && paths.length > 1)
    throw new UsageError('--heatmap draws one board, so it takes one file.');
  await checkSpares([...paths, tuning ?? ''], '--heatmap', heatmap);
  const shared = await loadOptionalTuning(game.format, tuning);
  await reportOnEach(paths, json, async (path) => {
    const files = await readBoardsIn(game.format, path);
    if (heatmap !== undefined && files.length > 1)
      throw new UsageError('--heatmap draws one board, so it cannot take a set of several.');
    for (const file of files) {
      const { set } = file;
      const board = boardUnder(game.format, ruleset, file);
      const standard = standardSetup(game, 0, [board], mode ?? shared?.mode ?? set?.mode, ruleset);
      const place = set ? `${path}: ${board.name}` : path;
      const { report, lines, picture } = finishWithProgress(
        place,
        game.judge(tuned(standard, (shared ?? set)?.tuning)),
      );
      await printLines(
        json
          ? [JSON.stringify(set ? { name: board.name, ...report } : report)]
          : lines.map((message) => lineAbout(place, message)),
        heatmap === undefined ? undefined : () => writeText(heatmap, picture()),
      );
    }
  });
}

/** Does the work, and shows how far it has come. */
function finishWithProgress<Outcome>(place: string, work: Work<Outcome>): Outcome {
  const progress = new ProgressReporter();
  const outcome = finish(work, (share) =>
    progress.report(() => lineAbout(place, `${Math.floor(share * 100)}%`)),
  );
  progress.clear();
  return outcome;
}
