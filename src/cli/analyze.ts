import { locate } from '../formats/refusal';
import type { Ruleset } from '../rules/rulesets';
import { LATEST_RULESET } from '../rules/rulesets';
import { standardSetup, tuned } from '../sim/playable';
import { finish } from '../sim/work';
import { boardUnder, readBoardFile, reportOnEach } from './files';
import { findAnalysedGame } from './games';
import { printLines, UsageError } from './output';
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

/** Judges every file by playing it, carrying on past those that are refused. */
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
    const board = boardUnder(game.format, ruleset, await readBoardFile(game.format, path));
    const setup = tuned(standardSetup(game, 0, [board], mode ?? shared?.mode, ruleset), shared?.tuning);
    const progress = new ProgressReporter();
    const judgement = finish(game.judge(setup), (share) =>
      progress.report(() => locate(path, { message: `${Math.floor(share * 100)}%` })),
    );
    progress.clear();
    await printLines(
      json ? [JSON.stringify(judgement.report)] : judgement.lines.map((message) => locate(path, { message })),
      heatmap === undefined ? undefined : () => writeText(heatmap, judgement.picture()),
    );
  });
}
