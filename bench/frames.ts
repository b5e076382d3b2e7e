import { BENCH_PAGE, inChromium } from './browser';
import type { LightTimes } from './frames-lights';
import { type Finding, speedFinding } from './measure';

/** `batch` is the frames between waits for the GPU. The first case also warms the compiler for the rest. */
const CASES = [
  { measure: "Script time a frame, 165 pegs, a page's first frames", area: 1, batch: 20, target: 3 },
  { measure: 'The same, once warm', area: 1, batch: 20, target: 3 },
  { measure: 'The same, with cold caches', area: 1, batch: 1, target: 3 },
  { measure: 'Script time a frame, 1,650 pegs', area: 10, batch: 20, target: 10 },
  { measure: 'The same, with cold caches', area: 10, batch: 1, target: 10 },
];
/** The most that a frame with sixteen lights may cost, in frames with three. */
const SIXTEEN_LIGHTS_TARGET = 1.6;

/** Script time a frame, measured in Chromium on a production build of the benchmark page. */
export function frameFindings(): Promise<Finding[]> {
  return inChromium(BENCH_PAGE, async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    const findings: Finding[] = [];
    for (const { measure, area, batch, target } of CASES) {
      const { ours, plain } = await page.evaluate<Record<'ours' | 'plain', number>>(
        `measureFrames(${area}, ${batch})`,
      );
      findings.push(speedFinding(measure, ours, plain, 'ms', target));
    }
    return findings;
  });
}

/** The time to draw a frame with sixteen lights that cast shadows, against one with three. */
export function lightFindings(): Promise<Finding[]> {
  return inChromium(BENCH_PAGE, async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    const { three, sixteen, isGpuTimed } = await page.evaluate<LightTimes>('measureLights()');
    return [
      {
        measure: `A frame with 16 shadow lights against 3, by ${isGpuTimed ? "the GPU's timer" : 'the clock'}`,
        ours: `${Number(sixteen.toPrecision(3))} ms`,
        baseline: `${Number(three.toPrecision(3))} ms`,
        result: `${(sixteen / three).toFixed(2)}× the cost`,
        target: `${SIXTEEN_LIGHTS_TARGET}× at most`,
        isMet: sixteen / three <= SIXTEEN_LIGHTS_TARGET,
      },
    ];
  });
}
