import { TICKS_PER_SECOND } from '../rules/field';
import type { Vector } from '../rules/vector';
import type { Line, ResultLine } from '../sim/run';
import { readCheckedFiles } from './files';
import type { CommandLineGame } from './game';
import { findGame } from './games';
import { printLines, UsageError } from './output';

/** The options of `simulate`. */
export interface SimulateOptions {
  readonly game: string;
  readonly mode?: string;
  readonly seed: number;
  readonly aim?: readonly Vector[];
  readonly maxTicks?: number;
  readonly json?: boolean;
  readonly trace?: boolean;
}

const TICK_COLUMN_WIDTH = 6;

/** Plays without a browser, and prints what happens. */
export async function simulate(paths: readonly string[], options: SimulateOptions): Promise<void> {
  const { seed, aim: aims = [], maxTicks = Number.POSITIVE_INFINITY, json = false, trace = false } = options;
  const game = findGame(options.game, options.mode);
  if (aims.length === 0 && options.maxTicks === undefined) {
    throw new UsageError('simulate needs --aim X,Y or --max-ticks N.');
  }
  if (trace && !json) throw new UsageError('--trace needs --json.');
  const files = await readCheckedFiles(game, paths);
  const lines = game.simulate({ files, seed, aims, maxTicks, trace });
  await printLines(json ? asJson(lines) : asTranscript(lines, game));
}

function* asJson(lines: Iterable<Line>): Generator<string> {
  for (const line of lines) yield JSON.stringify(line);
}

function* asTranscript(lines: Iterable<Line>, game: CommandLineGame): Generator<string> {
  for (const line of lines) {
    const words = line.type === 'result' ? describeResult(line as ResultLine) : game.describe(line);
    if (words !== null) yield `${String(line.tick).padStart(TICK_COLUMN_WIDTH)}  ${words}`;
  }
}

function describeResult({ status, score, tick, hash }: ResultLine): string {
  return `Result: ${status}, score ${score}, ${(tick / TICKS_PER_SECOND).toFixed(1)} s of play, hash ${hash}`;
}
