import { ENTRANCE_SECONDS, NO_HOST } from '../src/app/contracts/match';
import { pictureOf } from '../src/app/contracts/page-game';
import { shadowBounce } from '../src/app/games/shadow-bounce/page-game';
import { type Picture, Renderer } from '../src/render/renderer';
import { standardSetup } from '../src/sim/playable';
import { Run } from '../src/sim/run';
import { latticeField } from './fields';
import { interleave, median, time } from './measure';

/** `EXT_disjoint_timer_query_webgl2`, which TypeScript's library lacks. */
interface GpuTimer {
  readonly TIME_ELAPSED_EXT: GLenum;
}

/** Milliseconds a frame with three lights and with sixteen, and whether the GPU's own timer gave them. */
export interface LightTimes extends Record<'three' | 'sixteen', number> {
  readonly isGpuTimed: boolean;
}

/** The field's width on a 1080p display. */
const WIDTH = 1440;
/** Places in the lattice: five across and three down, the first two of them wholly in view. */
const LANTERNS = [79, 85, 76, 82, 88, 31, 34, 37, 40, 43, 121, 124, 127, 130, 133];
const TIMED_ROUNDS = 31;
const FRAMES_A_QUERY = 10;
const NANOSECONDS = 1e6;

/** What drawing the lattice costs under the launcher's lamp and two lit lanterns, and under that and fifteen. */
export async function measureLights(context: WebGL2RenderingContext): Promise<LightTimes> {
  const renderer = new Renderer(context, 'serif');
  const [three, sixteen] = [litLattice(2), litLattice(LANTERNS.length)];
  renderer.resize(WIDTH);
  await renderer.load(shadowBounce.sprites);
  // The first frame asks for the scene.
  await new Promise<void>((resolve) => {
    renderer.onStale = resolve;
    renderer.draw(three);
  });
  const timer: GpuTimer | null = context.getExtension('EXT_disjoint_timer_query_webgl2');
  if (!timer) {
    const trial = (picture: Picture) => () =>
      time(() => {
        renderer.draw(picture);
        awaitGpu(context);
      });
    return { ...interleave({ three: trial(three), sixteen: trial(sixteen) }), isGpuTimed: false };
  }
  const times: Record<'three' | 'sixteen', number[]> = { three: [], sixteen: [] };
  for (let round = 0; round < TIMED_ROUNDS; round++) {
    times.three.push(await timeOnGpu(context, timer, () => renderer.draw(three)));
    times.sixteen.push(await timeOnGpu(context, timer, () => renderer.draw(sixteen)));
  }
  return { three: median(times.three), sixteen: median(times.sixteen), isGpuTimed: true };
}

/** Waits until the GPU has drawn all that it was given. */
export function awaitGpu(context: WebGL2RenderingContext): void {
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
}

function litLattice(lit: number): Picture {
  const { board } = latticeField(1);
  const pegs = board.pegs.map((peg, id) =>
    LANTERNS.includes(id) ? { ...peg, colour: 'grey' as const, lantern: true } : peg,
  );
  const { state } = shadowBounce.rules.start(standardSetup(shadowBounce, 1, [{ ...board, pegs }]));
  const run = new Run(shadowBounce.rules, { ...state, litLanterns: LANTERNS.slice(0, lit) });
  const match = shadowBounce.present(run, NO_HOST);
  match.animate(ENTRANCE_SECONDS);
  return pictureOf(shadowBounce, match, 1);
}

async function timeOnGpu(
  context: WebGL2RenderingContext,
  timer: GpuTimer,
  draw: () => void,
): Promise<number> {
  const query = context.createQuery();
  context.beginQuery(timer.TIME_ELAPSED_EXT, query);
  for (let frame = 0; frame < FRAMES_A_QUERY; frame++) draw();
  context.endQuery(timer.TIME_ELAPSED_EXT);
  awaitGpu(context);
  // A result arrives only between tasks.
  while (!context.getQueryParameter(query, context.QUERY_RESULT_AVAILABLE))
    await new Promise((resolve) => setTimeout(resolve));
  return context.getQueryParameter(query, context.QUERY_RESULT) / NANOSECONDS / FRAMES_A_QUERY;
}
