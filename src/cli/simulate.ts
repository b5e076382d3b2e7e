import { MOST_TICKS, writeReplay } from '../formats/replay';
import type { Setup } from '../rules/contract';
import type { Ruleset } from '../rules/rulesets';
import { LATEST_RULESET } from '../rules/rulesets';
import type { Vector } from '../rules/vector';
import type { BotName } from '../sim/bots';
import { standardSetup, tuned } from '../sim/playable';
import { Recording } from '../sim/recording';
import type { OutputLine, ResultLine } from '../sim/run';
import { type Player, playOut } from '../sim/script';
import type { CommandLineGame } from './cli-game';
import { type ExtensionOption, loadGames } from './extensions';
import { boardUnder, readBoardFiles } from './files';
import { findGame } from './games';
import { checkUsage, printLines, UsageError } from './output';
import { ProgressReporter } from './progress';
import { describeResult } from './result';
import { firstSet } from './sets';
import { loadOptionalTuning } from './tuning';
import { checkSpares, writeText } from './write-file';

/** The options of `simulate`. */
export interface SimulateOptions extends ExtensionOption {
  readonly game: string;
  readonly mode?: string;
  readonly ruleset?: Ruleset;
  readonly tuning?: string;
  readonly board?: number;
  readonly power?: string;
  readonly level?: number;
  readonly seed: number;
  readonly aim?: readonly Vector[];
  readonly bot?: BotName;
  readonly runs?: number;
  readonly maxTicks?: number;
  readonly record?: string;
  readonly json?: boolean;
  readonly trace?: boolean;
}

/** A new run for a seed, and its lines, which are played as they are read. */
type Play = (seed: number) => { readonly run: Recording; readonly lines: Iterable<OutputLine> };

const TICK_COLUMN_WIDTH = 6;

/** Plays without a browser, and prints what happens. */
export async function simulate(paths: readonly string[], options: SimulateOptions): Promise<void> {
  const game = findGame(options.game, options.mode, await loadGames(options));
  checkOptions(game, options);
  await checkSpares(
    [...paths, ...(options.extension ?? []), options.tuning ?? ''],
    '--record',
    options.record,
  );
  const shared = await loadOptionalTuning(game.format, options.tuning);
  const loaded = await readBoardFiles(game.format, paths);
  const set = firstSet(loaded);
  const { ruleset = LATEST_RULESET, board } = options;
  const mode = options.mode ?? shared?.mode ?? set?.mode ?? game.format.modes[0];
  const files = loaded.map((file) => boardUnder(game.format, ruleset, file));
  const all = standardSetup(game, options.seed, files, mode, ruleset);
  const setup = tuned(board === undefined ? all : withOneBoard(all, board), (shared ?? set)?.tuning);
  const limits = { maxTicks: lastTick(options), trace: options.trace ?? false };
  const play: Play = (seed) => {
    const run = new Recording(game, { ...setup, seed });
    const player = checkUsage(() => withChoices(game, choosePlayer(game, options, seed), mode, options));
    return { run, lines: playOut(run, player, limits) };
  };
  await (options.runs === undefined
    ? printRun(play, game, options)
    : printResults(play, options.runs, options));
}

function checkOptions(
  game: CommandLineGame,
  { aim, bot, power, level, maxTicks, runs, record, json, trace, seed }: SimulateOptions,
): void {
  const mistakes: [isMade: unknown, message: string][] = [
    [!aim && !bot && maxTicks === undefined, 'simulate needs --aim X,Y, --bot NAME or --max-ticks N.'],
    [aim && !game.aimedPlayer, `${game.format.name} has no shots to aim; use --bot NAME in place of --aim.`],
    [power !== undefined && !game.withPower, `${game.format.name} has no powers to choose.`],
    [level !== undefined && !game.withLevel, `${game.format.name} has no levels to choose.`],
    [aim && bot, '--aim and --bot cannot both play.'],
    [trace && !json, '--trace needs --json.'],
    [runs && trace, '--runs prints only results, so it cannot take --trace.'],
    [runs && runs > 1 && record !== undefined, '--record writes one run, so it cannot take --runs.'],
    [runs && !Number.isSafeInteger(seed + runs), '--runs would go past the highest seed.'],
  ];
  for (const [isMade, message] of mistakes) if (isMade) throw new UsageError(message);
}

function withOneBoard(setup: Setup, board: number): Setup {
  if (setup.boards.length === 0)
    throw new UsageError(`The mode ${setup.mode} makes its own boards, so it cannot take --board.`);
  if (board > setup.boards.length)
    throw new UsageError(`--board is ${board}; expected one from 1 to ${setup.boards.length}.`);
  return { ...setup, boards: setup.boards.slice(board - 1, board) };
}

/** A run that is being recorded stops as soon as it is too long for a replay. */
function lastTick({ maxTicks = Number.POSITIVE_INFINITY, record }: SimulateOptions): number {
  return record === undefined ? maxTicks : Math.min(maxTicks, MOST_TICKS + 1);
}

function choosePlayer(game: CommandLineGame, { aim, bot }: SimulateOptions, seed: number): Player {
  if (bot) return game.bots[bot](seed);
  // With no aims either, nobody plays and the ticks simply pass.
  return (aim && game.aimedPlayer?.(aim)) ?? (() => []);
}

function withChoices(
  game: CommandLineGame,
  player: Player,
  mode: string,
  { power, level }: SimulateOptions,
): Player {
  const armed = power === undefined ? player : (game.withPower?.(player, mode, power) ?? player);
  return level === undefined ? armed : (game.withLevel?.(armed, mode, level) ?? armed);
}

async function printRun(play: Play, game: CommandLineGame, options: SimulateOptions): Promise<void> {
  const { run, lines } = play(options.seed);
  const progress = new ProgressReporter();
  function* texts(): Generator<string> {
    for (const line of lines) {
      // On a terminal, the lines themselves show that the work goes on.
      if (!process.stdout.isTTY) progress.report(() => `Tick ${line.tick}`);
      const text = options.json ? JSON.stringify(line) : transcribe(line, game);
      if (text !== null) yield text;
    }
    progress.clear();
  }
  await printLines(texts(), recorder(run, options)).finally(() => progress.clear());
}

async function printResults(play: Play, runs: number, options: SimulateOptions): Promise<void> {
  const progress = new ProgressReporter();
  let won = 0;
  for (let index = 0; index < runs; index++) {
    const seed = options.seed + index;
    const { run, lines } = play(seed);
    for (const _ of lines) progress.report(() => `Run ${index + 1} of ${runs}`);
    progress.clear();
    if (run.status === 'won') won += 1;
    const result = run.resultLine();
    await printLines(
      [options.json ? JSON.stringify({ ...result, seed }) : `Seed ${seed}: ${describeResult(result)}`],
      recorder(run, options),
    );
  }
  if (!options.json) await printLines([`Won ${won} of ${runs}`]);
}

function recorder(run: Recording, { record }: SimulateOptions): (() => Promise<void>) | undefined {
  return record === undefined ? undefined : () => writeText(record, writeReplay(run.replay()));
}

function transcribe(line: OutputLine, game: CommandLineGame): string | null {
  const words =
    line.type === 'result' ? `Result: ${describeResult(line as ResultLine)}` : game.describe(line);
  return words && `${String(line.tick).padStart(TICK_COLUMN_WIDTH)}  ${words}`;
}
