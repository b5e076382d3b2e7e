import { availableParallelism } from 'node:os';
import type { GameFormat } from '../formats/game-format';
import { printable } from '../formats/printable';
import { readAll } from '../formats/refusal';
import { checkFields } from '../formats/tuning';
import { t } from '../i18n/translate';
import type { BotName } from '../sim/bots';
import { drawChart } from '../sim/compare/chart';
import type { Candidate, ComparedTuning, Comparison } from '../sim/compare/compare';
import { compareTunings, sweep, verdictsOn } from '../sim/compare/compare';
import { formatMeasure, measuresIn } from '../sim/compare/measures';
import { standardSetup } from '../sim/playable';
import type { SweepOption } from './arguments';
import { readBoardFiles } from './files';
import { findGame, GAMES } from './games';
import { checkUsage, printLines, UsageError } from './output';
import { ProgressReporter } from './progress';
import { loadTuning } from './tuning';
import { withWorkers } from './workers';
import { checkSpares, writeText } from './write-file';

/** The options of `compare`. */
export interface CompareOptions {
  readonly game: string;
  readonly mode?: string;
  readonly boards?: readonly string[];
  readonly bot: BotName;
  readonly runs: number;
  readonly seed: number;
  readonly sweep?: SweepOption;
  readonly jobs?: number;
  readonly chart?: string;
  readonly json?: boolean;
}

const CHART_COLUMNS = 3;
const NOISE_MARK = '~';

/** Plays the same seeds under each tuning, in threads that run `script`, and prints how they differ. */
export async function compare(
  script: URL,
  sources: readonly string[],
  options: CompareOptions,
): Promise<void> {
  const { boards: paths = [], bot, runs, seed, sweep: swept, chart } = options;
  const game = findGame(options.game, options.mode);
  if (swept ? sources.length > 1 : sources.length < 2)
    throw new UsageError('compare takes two or more tunings, or one tuning and --sweep FIELD=FROM:TO:COUNT.');
  if (!Number.isSafeInteger(seed + runs)) throw new UsageError('--runs would go past the highest seed.');
  await checkSpares([...paths, ...sources], '--chart', chart);
  const tunings = numbered(await readAll(sources, (source) => loadTuning(game.format, source)));
  const candidates = swept ? sweepOf(game.format, tunings[0]?.tuning ?? {}, swept) : tunings;
  const boards = (await readBoardFiles(game.format, paths)).map(({ board }) => board);
  const setup = standardSetup(game, seed, boards, options.mode ?? tunings.find(({ mode }) => mode)?.mode);

  const progress = new ProgressReporter();
  const comparison = { game: game.format.name, bot, setup, candidates, runs };
  const threads = Math.min(options.jobs ?? availableParallelism(), runs * candidates.length);
  const results = await withWorkers(script, threads, (lanes) =>
    compareTunings(comparison, lanes, (share) => progress.report(() => `${Math.floor(share * 100)}%`)),
  ).finally(() => progress.clear());
  await printLines(
    options.json ? results.map((result) => JSON.stringify(result)) : describe(comparison, results),
    chart === undefined ? undefined : () => writeText(chart, drawChart(results, CHART_COLUMNS, swept?.field)),
  );
}

/** Tunings that share a name, as links do, are told apart by their places. */
function numbered<Named extends Candidate>(tunings: readonly Named[]): Named[] {
  const isShared = ({ name }: Named): boolean => tunings.filter((other) => other.name === name).length > 1;
  return tunings.map((each, index) =>
    isShared(each) ? { ...each, name: `${each.name} ${index + 1}` } : each,
  );
}

function sweepOf(format: GameFormat, base: object, { field, from, to, count }: SweepOption): Candidate[] {
  const tunable = Object.hasOwn(format.tunables, field) ? format.tunables[field] : undefined;
  if (tunable && 'options' in tunable)
    throw new UsageError(`--sweep needs a number, and "${field}" is ${tunable.options.join(' or ')}.`);
  for (const end of [from, to])
    checkUsage(() =>
      checkFields(
        { [field]: end },
        format,
        GAMES.map((game) => game.format),
      ),
    );
  return tunable ? sweep(base, field, tunable, [from, to, count]) : [];
}

function describe({ game, bot, setup, runs }: Comparison, results: readonly ComparedTuning[]): string[] {
  const measures = measuresIn(results);
  const rows = [
    ['Tuning', ...measures.map(({ label, interval }) => `${t(label)}${interval ? ' (95%)' : ''} `)],
    ...results.map((result) => [
      printable(result.name),
      ...measures.map(
        (measure) => formatMeasure(measure, result) + (result.withinNoise?.[measure.id] ? NOISE_MARK : ' '),
      ),
    ]),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return [
    `The ${bot} bot on ${game} ${setup.mode}, seeds ${setup.seed} to ${setup.seed + runs - 1}. ${NOISE_MARK} is within the noise of the first row.`,
    '',
    ...rows.map((row) => row.map(align).join('  ').trimEnd()),
    '',
    ...verdictsOn(results),
  ];
}
