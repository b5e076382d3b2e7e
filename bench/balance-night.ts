// Prints the night run's balance as Markdown tables. `npm run balance -- night bots pairs --seeds 50` runs only those parts and
// seeds; `--bots`, `--levels` and `--upgrades` take lists with commas.

import { parseArgs } from 'node:util';
import { t } from '../src/i18n/translate';
import { TICKS_PER_SECOND } from '../src/rules/field';
import { levelNumbered } from '../src/rules/shadow-bounce/night/levels';
import { HOURS } from '../src/rules/shadow-bounce/night/night';
import { UPGRADES, upgradeById } from '../src/rules/shadow-bounce/night/upgrades/table';
import type { PegGameTypes } from '../src/rules/shadow-bounce/rules';
import { BOT_NAMES, type BotName } from '../src/sim/bots';
import { Z } from '../src/sim/compare/statistics';
import type { Run } from '../src/sim/run';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { pegBots } from '../src/sim/shadow-bounce/bots';
import { shooter } from '../src/sim/shadow-bounce/players';
import { median } from './measure';
import {
  afterFirstBoard,
  grants,
  type NightPlayed,
  type NightShot,
  newNight,
  playNight,
  takingOnly,
} from './night-runs';

/** Pairs that are meant to feed each other. */
const PAIRS = [
  ['lamplighter', 'wide-wick'],
  ['lamplighter', 'kindling'],
  ['lamplighter', 'afterglow'],
  ['halo', 'wide-wick'],
  ['searchlight', 'fork'],
  ['searchlight', 'burning-glass'],
  ['hot-shot', 'bellows'],
  ['hot-shot', 'touchpaper'],
  ['powder', 'bellows'],
  ['barrel', 'mortar'],
  ['barrel', 'roll-call'],
] as const;
/** The boards at each end of a run whose shots are compared. */
const END_BOARDS = 3;
/** An opening shot is aimed up to this far from straight down. */
const WIDEST_DEGREES = 70;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '200' },
    // The mode was tuned on seeds below this.
    'first-seed': { type: 'string', default: '5001' },
    bots: { type: 'string', default: BOT_NAMES.join() },
    levels: { type: 'string', default: '1' },
    upgrades: { type: 'string', default: UPGRADES.map(({ id }) => id).join() },
  },
});
const seeds = Array.from(
  { length: Number(values.seeds) },
  (_, index) => Number(values['first-seed']) + index,
);

const mean = (figures: readonly number[]): number =>
  figures.reduce((sum, each) => sum + each, 0) / figures.length;
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
const wins = (runs: readonly NightPlayed[]): string =>
  `${(100 * mean(runs.map(({ isWon }) => Number(isWon)))).toFixed(1)}%`;
const scoreOf = (runs: readonly NightPlayed[]): number => median(runs.map(({ state }) => state.score));

function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

/** A mean, with the half width of its 95% interval. */
function withError(figures: readonly number[], decimals = 1): string {
  const middle = mean(figures);
  const error = Z * Math.sqrt(mean(figures.map((each) => (each - middle) ** 2)) / (figures.length - 1));
  return `${middle.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

function printBots(): void {
  printHeading(
    'Bot',
    'Level',
    'Wins',
    'Boards cleared',
    'Median score',
    'Pegs a shot, first and last boards',
    'Shots and minutes of flight in a win',
    'Runs lost on each board',
  );
  for (const bot of values.bots.split(',') as BotName[])
    for (const level of values.levels.split(',').map(Number)) {
      const runs = seeds.map((seed) =>
        playNight(newNight(seed, [{ type: 'choose-level', level }]), pegBots[bot](seed)),
      );
      const won = runs.filter(({ isWon }) => isWon);
      const pegsFrom = (first: number): string =>
        mean(
          runs.flatMap(({ shots }) =>
            shots.filter(({ board }) => board >= first && board < first + END_BOARDS).map(({ pegs }) => pegs),
          ),
        ).toFixed(1);
      const minutes = mean(won.map(({ state }) => state.tick / TICKS_PER_SECOND / 60));
      printRow(
        bot,
        `${level}, ${t(levelNumbered(level).name)}`,
        wins(runs),
        withError(runs.map(({ boardsCleared }) => boardsCleared)),
        scoreOf(runs),
        `${pegsFrom(0)}, ${pegsFrom(HOURS - END_BOARDS)}`,
        `${mean(won.map(({ shots }) => shots.length)).toFixed(0)}, ${minutes.toFixed(1)}`,
        Array.from(
          { length: HOURS },
          (_, hour) => runs.filter(({ boardsCleared }) => boardsCleared === hour).length,
        ).join(' '),
      );
    }
}

/** `casual` takes one upgrade as often as it can, and nothing else. One that needs another is added to a run with a stack of that. */
function printUpgrades(): void {
  printHeading('Upgrade', 'Wins', 'More boards cleared', 'Median score, against without');
  const openings = new Map<string, Run<PegGameTypes>[]>();
  const play = (first: readonly string[], taken: readonly string[]): NightPlayed[] => {
    // Nothing is taken until the first board is cleared, so every upgrade shares that.
    const runs =
      openings.get(first.join()) ??
      seeds.map((seed) => afterFirstBoard(newNight(seed, grants(first)), pegBots.casual(seed)));
    openings.set(first.join(), runs);
    return runs.map((run) =>
      playNight(run.fork(run.physics), takingOnly(taken, pegBots.casual(-run.state.seed))),
    );
  };
  const baselines = new Map<string, NightPlayed[]>();
  for (const { id, name, needs = [] } of values.upgrades.split(',').map(upgradeById)) {
    const first = needs.slice(0, 1);
    const without = baselines.get(first.join()) ?? play(first, []);
    baselines.set(first.join(), without);
    const runs = play(first, [id]);
    const gains = runs.map(
      ({ boardsCleared }, index) => boardsCleared - (without[index]?.boardsCleared ?? 0),
    );
    printRow(t(name), wins(runs), withError(gains), (scoreOf(runs) / scoreOf(without)).toFixed(2));
  }
  for (const [held, runs] of baselines)
    printRow(
      `Without, holding ${held || 'nothing'}`,
      wins(runs),
      `${withError(runs.map(({ boardsCleared }) => boardsCleared))} in all`,
      scoreOf(runs),
    );
}

/** The opening shot of a late board, with no upgrade, with up to two stacks of each of a pair, and with both. */
function printPairs(): void {
  printHeading(
    'Pair',
    'Pegs that each adds',
    'Both add',
    'Beyond the sum',
    'Score: both, over the sum of each',
  );
  const play = (upgrades: readonly string[]): NightShot[] =>
    seeds.flatMap((seed, index) => {
      const stacks = upgrades.flatMap((id) =>
        Array<string>(Math.min(2, upgradeById(id).mostStacks)).fill(id),
      );
      const run = newNight(seed, [...grants(stacks), { type: 'jump-to-board', board: HOURS - END_BOARDS }]);
      const aim = aimAt(WIDEST_DEGREES * ((2 * index + 1) / seeds.length - 1));
      return playNight(
        run,
        shooter(() => aim),
        1,
      ).shots;
    });
  const none = play([]);
  const gains = (shots: readonly NightShot[], field: 'pegs' | 'worth'): number[] =>
    shots.map((shot, index) => shot[field] - (none[index]?.[field] ?? 0));
  for (const pair of PAIRS) {
    const [first, second, both] = [play([pair[0]]), play([pair[1]]), play(pair)];
    const [a, b] = [gains(first, 'pegs'), gains(second, 'pegs')];
    const beyond = gains(both, 'pegs').map((gain, index) => gain - (a[index] ?? 0) - (b[index] ?? 0));
    const ratio = mean(gains(both, 'worth')) / (mean(gains(first, 'worth')) + mean(gains(second, 'worth')));
    printRow(
      pair.map((id) => t(upgradeById(id).name)).join(' and '),
      `${mean(a).toFixed(1)}, ${mean(b).toFixed(1)}`,
      mean(gains(both, 'pegs')).toFixed(1),
      withError(beyond),
      ratio.toFixed(1),
    );
  }
}

const PARTS = { bots: printBots, upgrades: printUpgrades, pairs: printPairs };
const chosen = positionals.slice(1);
for (const [name, print] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) print();
