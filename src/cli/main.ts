#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError, Option } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { description, version } from '../../package.json';
import { Refusal } from '../formats/refusal';
import { LATEST_RULESET, RULESETS } from '../rules/rulesets';
import { ExtensionError } from '../rules/shadow-bounce/content';
import { BOT_NAMES } from '../sim/bots';
import { COMPARE_LIMITS } from '../sim/compare/compare';
import { analyze } from './analyze';
import { collectAim, joinAims, parseSeed, parseSweep, wholeNumber } from './arguments';
import { check } from './check';
import { compare } from './compare';
import { exportSite } from './export';
import { DEFAULT_GAME } from './games';
import { EXIT, OutputClosed, printProblems, UsageError, watchOutput } from './output';
import { play, USUAL_PORT } from './play';
import { takeGameFromSet } from './sets';
import { simulate } from './simulate';
import { verify } from './verify';
import { serveJobs } from './workers';

const HIGHEST_PORT = 65535;
const DEFAULT_SEED = 1;
const DEFAULT_RUNS = 100;
const MOST_THREADS = 256;
const MOST_TYPING_SLIPS = 2;

function createProgram(): Command {
  const gameOption = new Option('--game <name>', 'the game').default(DEFAULT_GAME);
  const rulesetOption = new Option('--ruleset <number>', 'play by the rules of an earlier release').argParser(
    wholeNumber(RULESETS[0], LATEST_RULESET),
  );
  const tuningOption = new Option('--tuning <tuning>', "a preset's name, a tuning link, or a JSON file");
  const extensionOption = new Option(
    '--extension <file>',
    'run this module, and use the extension that it exports',
  ).argParser((path, earlier: string[] = []) => [...earlier, path]);
  const program = new Command('shadow-bounce')
    .description(description)
    .version(version)
    .exitOverride()
    .hook('preAction', (_, command) => takeGameFromSet(command))
    .configureOutput({ outputError: printParserError });
  program
    .command('play', { isDefault: true })
    .description('serve the game on this computer and open it')
    .argument('[files...]', 'boards to play in place of the built-in ones')
    .addOption(gameOption)
    .addOption(tuningOption)
    .option(
      '--port <number>',
      `the port (default: ${USUAL_PORT}, or any free one)`,
      wholeNumber(0, HIGHEST_PORT),
    )
    .option('--no-open', 'print the address without opening a browser')
    .action(play);
  program
    .command('check')
    .description('read boards, and report their contents and faults')
    .argument('<files...>', 'the boards')
    .addOption(gameOption)
    .option('--json', 'print one JSON object a file')
    .addOption(extensionOption)
    .action(check);
  program
    .command('simulate')
    .description('play without a browser')
    .argument('[files...]', 'boards to play in place of the built-in ones')
    .addOption(gameOption)
    .option('--mode <name>', "the mode (default: the game's first)")
    .addOption(rulesetOption)
    .addOption(tuningOption)
    .option('--board <number>', 'play only this board, from 1', wholeNumber(1))
    .option('--level <number>', 'the level of difficulty of a night run', wholeNumber(1))
    .option('--power <name>', 'choose this power on each board')
    .option('--seed <number>', 'the seed', parseSeed, DEFAULT_SEED)
    .option('--aim <x,y>', 'fire at this point; give one for each turn', collectAim)
    .addOption(new Option('--bot <name>', 'let a bot play to the end').choices(BOT_NAMES))
    .option('--runs <number>', 'play this many seeds, and print only their results', wholeNumber(1))
    .option('--record <file>', 'write the replay')
    .option('--max-ticks <number>', 'stop after this many ticks', wholeNumber(0))
    .option('--json', 'print JSON Lines in place of a transcript')
    .option('--trace', 'with --json, add a "tick" line after every tick')
    .addOption(extensionOption)
    .action(simulate);
  program
    .command('verify')
    .description('play a replay again, and confirm or refute its result')
    .argument('<replay>', 'a replay file, or a link')
    .option('--json', 'print the result as JSON')
    .addOption(extensionOption)
    .action(verify);
  program
    .command('analyze')
    .description('judge peg boards by playing them')
    .argument('<files...>', 'the boards')
    .option('--mode <name>', "the mode (default: the game's first)")
    .addOption(rulesetOption)
    .addOption(tuningOption)
    .option('--json', 'print one JSON object a file')
    .option('--heatmap <file.svg>', 'draw how often each peg is struck')
    .action(analyze);
  program
    .command('compare')
    .description('let a bot play the same seeds under several tunings')
    .argument('<tunings...>', "each a preset's name, a tuning link, or a JSON file")
    .option('--sweep <field=from:to:count>', 'vary one field of one tuning', parseSweep)
    .option('--boards <files...>', 'boards to play in place of the built-in ones')
    .addOption(gameOption)
    .option('--mode <name>', "the mode (default: the game's first)")
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('casual'))
    .option(
      '--runs <number>',
      'the seeds that each tuning plays',
      wholeNumber(1, COMPARE_LIMITS.runs),
      DEFAULT_RUNS,
    )
    .option('--seed <number>', 'the first seed', parseSeed, DEFAULT_SEED)
    .option(
      '--jobs <number>',
      'the threads to use (default: one for each core)',
      wholeNumber(1, MOST_THREADS),
    )
    .option('--chart <file.svg>', 'draw the results')
    .option('--json', 'print one JSON object a tuning')
    .action((sources, options) => compare(new URL(import.meta.url), sources, options));
  program
    .command('export')
    .description('write a static site that opens on some boards, to publish as your own game')
    .argument('<files...>', 'the boards in order, or a set from the editor')
    .requiredOption('--out <folder>', 'where to write it; a name ending in .zip gives only a zip')
    .addOption(gameOption)
    .option('--title <text>', "the title (default: the set's, or the first board's name)")
    .option('--author <text>', 'who made it')
    .option('--mode <name>', "the mode (default: the set's, or the game's first)")
    .addOption(tuningOption)
    .option('--zip', 'also write FOLDER.zip, which itch.io takes')
    .action(exportSite);
  return program;
}

/** `play` is the default command, so a mistyped command would otherwise be reported as a missing file. */
function rejectMistypedCommand(program: Command, word = ''): void {
  const nearest = closest(
    word,
    program.commands.map((command) => command.name()),
  );
  const slips = distance(word, nearest);
  if (slips === 0 || slips > MOST_TYPING_SLIPS || !/^[a-z]+$/i.test(word) || existsSync(word)) return;
  throw new UsageError(`there is no command or file "${word}". Did you mean ${nearest}?`);
}

/** Commander's errors quote the arguments, so they are printed as ours are. */
function printParserError(text: string): void {
  const message = text.replace(/^error: |\n$/g, '').replace('\n(Did you mean', ' (Did you mean');
  printProblems('error', [message]);
}

/** Prints a user's mistake and gives the exit status for it. Anything else is a bug, and is thrown on. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongUsage;
  if (!(error instanceof UsageError || error instanceof Refusal || error instanceof ExtensionError))
    throw error;
  printProblems('error', error instanceof Refusal ? error.faults : [error.message]);
  return error instanceof UsageError ? EXIT.wrongUsage : EXIT.refused;
}

async function runCommand(): Promise<void> {
  watchOutput();
  try {
    const program = createProgram();
    rejectMistypedCommand(program, process.argv[2]);
    await program.parseAsync(joinAims(process.argv));
  } catch (error) {
    if (!(error instanceof OutputClosed)) process.exitCode = report(error);
  }
}

// The threads of `compare` run this same script, so that the package needs only one.
if (isMainThread) await runCommand();
else serveJobs();
