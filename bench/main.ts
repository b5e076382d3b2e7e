// Prints the benchmarks as a Markdown table. Name some, as in `npm run bench -- ticks hint`, to run only those.

import { cpus } from 'node:os';
import { bounceFindings } from './bounces';
import { firstShotFindings } from './first-shot';
import { frameFindings, lightFindings } from './frames';
import { labFindings } from './lab';
import { libraryFindings } from './library';
import type { Finding } from './measure';
import { memoryFinding } from './memory';
import { nightBoardFindings } from './night-boards';
import { nightTickFindings } from './night-ticks';
import { readerFindings } from './readers';
import { saveFinding } from './saves';
import { hintFinding, planckFindings, tickFindings } from './ticks';

const BENCHMARKS: Record<string, () => Finding[] | Promise<Finding[]>> = {
  ticks: tickFindings,
  planck: planckFindings,
  hint: () => [hintFinding()],
  bounces: bounceFindings,
  frames: frameFindings,
  lights: lightFindings,
  'first-shot': firstShotFindings,
  lab: labFindings,
  library: libraryFindings,
  'night-boards': nightBoardFindings,
  'night-ticks': nightTickFindings,
  readers: readerFindings,
  saves: () => [saveFinding()],
  memory: () => [memoryFinding()],
};

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const chosen = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
printRow('Measure', 'Ours', 'Baseline', 'Result', 'Target', 'Met');
printRow(...Array<string>(6).fill('---'));
for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}"; expected ${Object.keys(BENCHMARKS).join(', ')}.`);
  for (const { measure, ours, baseline, result, target, isMet } of await benchmark()) {
    printRow(measure, ours, baseline, result, target, isMet ? 'yes' : 'NO');
  }
}
