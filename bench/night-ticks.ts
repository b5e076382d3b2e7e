import type { Browser, Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../src/rules/field';
import { HOURS } from '../src/rules/shadow-bounce/night/night';
import { UPGRADES } from '../src/rules/shadow-bounce/night/upgrades/table';
import { BENCH_PAGE, CPU_SLOWDOWN, inChromium, slowDown } from './browser';
import { type Finding, leastOfEach } from './measure';

const FRAME_MILLISECONDS = 1000 / TICKS_PER_SECOND;
const MOST_SHARE = 0.25;
const FIRST_TIME = { seeds: [1, 2, 3], pages: 5 };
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
    const findings: Finding[] = [];
    for (const [name, upgrades] of Object.entries(STACKS)) {
      const warm = await inNewPage<number>(
        browser,
        address,
        `slowestNightTick(${JSON.stringify(upgrades)})`,
        slowDown,
      );
      const byBoard = await firstTimes(browser, address, upgrades);
      findings.push(
        finding(`The slowest tick with ${name}`, warm),
        finding('The same, the first time that it is played', byBoard.at(-1) ?? 0),
        finding('The slowest on the way to that stack, from the second board', Math.max(...byBoard.slice(1))),
      );
    }
    return findings;
  });
}

/** Each board's slowest tick in a new page. One timing under Chromium's slowdown says little, so this multiplies a plain one. */
async function firstTimes(browser: Browser, address: string, upgrades: readonly string[]): Promise<number[]> {
  const slowest = Array<number>(HOURS).fill(0);
  for (const seed of FIRST_TIME.seeds) {
    const nights: number[][][] = [];
    while (nights.length < FIRST_TIME.pages)
      nights.push(await inNewPage(browser, address, `firstNightTicks(${JSON.stringify(upgrades)}, ${seed})`));
    for (const [board, most] of slowest.entries())
      slowest[board] = Math.max(most, ...leastOfEach(nights.map((night) => night[board] ?? [])));
  }
  return slowest.map((milliseconds) => milliseconds * CPU_SLOWDOWN);
}

async function inNewPage<Result>(
  browser: Browser,
  address: string,
  script: string,
  prepare?: (page: Page) => Promise<void>,
): Promise<Result> {
  const page = await browser.newPage();
  await page.goto(address);
  await prepare?.(page);
  const result = await page.evaluate<Result>(script);
  await page.close();
  return result;
}

function finding(measure: string, milliseconds: number): Finding {
  return {
    measure: `${measure}, CPU slowed ${CPU_SLOWDOWN} times`,
    ours: `${milliseconds.toFixed(2)} ms`,
    baseline: `a frame of ${FRAME_MILLISECONDS.toFixed(1)} ms`,
    result: (milliseconds / FRAME_MILLISECONDS).toFixed(2),
    target: `under ${MOST_SHARE}`,
    isMet: milliseconds < MOST_SHARE * FRAME_MILLISECONDS,
  };
}
