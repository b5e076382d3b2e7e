import { TICKS_PER_SECOND } from '../src/rules/field';
import { UPGRADES } from '../src/rules/shadow-bounce/night/upgrades/table';
import { BENCH_PAGE, CPU_SLOWDOWN, inChromium, slowDown } from './browser';
import type { Finding } from './measure';

const FRAME_MILLISECONDS = 1000 / TICKS_PER_SECOND;
const MOST_SHARE = 0.25;
/** A run has eleven picks. These spend them on setting off as much as can be in one tick. */
const STACKS = {
  'eleven picks of light':
    'lamplighter lamplighter lamplighter wide-wick wide-wick wide-wick afterglow afterglow roll-call ember relay'.split(
      ' ',
    ),
  'eleven picks of beams and fire':
    'searchlight searchlight fork fork burning-glass powder powder powder touchpaper bellows green-star'.split(
      ' ',
    ),
  'every stack of every upgrade, which only the lab can give': UPGRADES.flatMap(({ id, mostStacks }) =>
    Array<string>(mostStacks).fill(id),
  ),
};

/** The slowest tick of a night run under the heaviest stacks of upgrades, against a frame, on a slow processor. */
export function nightTickFindings(): Promise<Finding[]> {
  return inChromium(BENCH_PAGE, async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    await slowDown(page);
    const findings: Finding[] = [];
    for (const [name, upgrades] of Object.entries(STACKS)) {
      const slowest = await page.evaluate<number>(`slowestNightTick(${JSON.stringify(upgrades)})`);
      findings.push({
        measure: `The slowest tick with ${name}, CPU slowed ${CPU_SLOWDOWN} times`,
        ours: `${slowest.toFixed(2)} ms`,
        baseline: `a frame of ${FRAME_MILLISECONDS.toFixed(1)} ms`,
        result: (slowest / FRAME_MILLISECONDS).toFixed(2),
        target: `under ${MOST_SHARE}`,
        isMet: slowest < MOST_SHARE * FRAME_MILLISECONDS,
      });
    }
    return findings;
  });
}
