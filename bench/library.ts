import { execFileSync } from 'node:child_process';
import { type Finding, interleave, time } from './measure';

const LEAST_SHARE = 0.9;
/** Each takes a second or two: a bot that does little, so that the ticks themselves are measured. */
const CASES = [
  { game: 'shadow-bounce', bot: 'random', runs: 30 },
  { game: 'breakout', bot: 'casual', runs: 3 },
];

/** The ticks a second of the built library against the built command line, on the same runs, each in a process of its own. */
export function libraryFindings(): Finding[] {
  return CASES.map(({ game, bot, runs }) => {
    const program = `import { createRun } from 'shadow-bounce';
      for (let seed = 1; seed <= ${runs}; seed++) {
        const run = createRun({ game: '${game}', seed });
        run.play('${bot}');
        console.log(JSON.stringify({ ...run.result(), seed }));
      }`;
    const printed = new Set<string>();
    const trial = (words: string[]) => (): number =>
      time(() => printed.add(execFileSync(process.execPath, words, { encoding: 'utf8', stdio: 'pipe' })));
    const { library, command } = interleave({
      library: trial(['--input-type=module', '--eval', program]),
      command: trial(
        `dist/cli/main.js simulate --game ${game} --bot ${bot} --runs ${runs} --json`.split(' '),
      ),
    });
    const [results = '', other] = printed;
    if (other) throw new Error(`The library and the command line played ${game} differently.`);
    const ticks = results
      .trim()
      .split('\n')
      .reduce((sum, line) => sum + JSON.parse(line).tick, 0);
    const rate = (milliseconds: number): string => `${Math.round(ticks / milliseconds)} thousand`;
    return {
      measure: `Ticks a second through the library, ${game}`,
      ours: rate(library),
      baseline: `${rate(command)} on the command line`,
      result: (command / library).toFixed(2),
      target: `${LEAST_SHARE} at least`,
      isMet: command / library >= LEAST_SHARE,
    };
  });
}
