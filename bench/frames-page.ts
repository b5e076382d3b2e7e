import {
  Mesh,
  MeshStandardMaterial,
  OrthographicCamera,
  PointLight,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from 'three';
import { ENTRANCE_SECONDS, NO_HOST } from '../src/app/contracts/match';
import { shadowBounce } from '../src/app/games/shadow-bounce/page-game';
import { Renderer } from '../src/render/renderer';
import { FIELD, TICKS_PER_SECOND } from '../src/rules/field';
import type { Board } from '../src/rules/shadow-bounce/board';
import { standardSetup } from '../src/sim/playable';
import { Recording } from '../src/sim/recording';
import { latticeField } from './fields';
import { awaitGpu, measureLights } from './frames-lights';
import { interleave, median, time } from './measure';

/** Script time does not depend on the canvas's size, and a small one keeps a software GPU out of the way. */
const WIDTH = 32;
const FRAMES = 60;

const ignore = (): void => {};

/** Milliseconds of script a frame, ours and the baseline's, with the lattice's pegs all in view. The GPU is awaited after each `batch` frames. */
async function measureFrames(area: number, batch: number): Promise<Record<'ours' | 'plain', number>> {
  const { board: lattice } = latticeField(area);
  const shrink = 1 / Math.sqrt(area);
  const board = {
    ...lattice,
    pegs: lattice.pegs.map((peg) => ({ ...peg, x: peg.x * shrink, y: 140 + (peg.y - 140) * shrink })),
  };
  return interleave({
    ours: await ourFrames(board, batch),
    plain: plainFrames(board, batch),
  });
}

/** Ours is the game's real frame during a shot: effects, painting and drawing. Neither side's tick is timed. */
async function ourFrames(board: Board, batch: number): Promise<() => number> {
  const context = createContext();
  const renderer = new Renderer(context, 'serif');
  await renderer.load(shadowBounce.sprites);
  renderer.resize(WIDTH);
  return () => {
    const match = shadowBounce.present(
      new Recording(shadowBounce, standardSetup(shadowBounce, 1, [board])),
      NO_HOST,
    );
    match.animate(ENTRANCE_SECONDS);
    match.send({ type: 'fire', aim: { x: 400, y: 300 } });
    return medianFrame(
      context,
      batch,
      () => match.tick(),
      () => {
        match.animate(1 / TICKS_PER_SECOND);
        renderer.draw({
          sprites: shadowBounce.sprites,
          backdrop: match.backdrop,
          framing: match.framing,
          paint: (painter) => match.paint(painter, 1),
        });
      },
    );
  };
}

/** The baseline has one mesh a peg and one light, with shared geometry and material, and no shadows or effects. */
function plainFrames(board: Board, batch: number): () => number {
  const context = createContext();
  const renderer = new WebGLRenderer({ canvas: context.canvas, context });
  renderer.setSize(WIDTH, WIDTH, false);
  const [geometry, material, light] = [
    new SphereGeometry(16, 4, 2),
    new MeshStandardMaterial(),
    new PointLight(),
  ];
  const scene = new Scene().add(light);
  for (const { x, y } of board.pegs) scene.add(new Mesh(geometry, material).translateX(x).translateY(y));
  light.position.set(FIELD.width / 2, FIELD.height / 2, 0);
  const camera = new OrthographicCamera(0, FIELD.width, 0, FIELD.height, -1, 1);
  return () => medianFrame(context, batch, ignore, () => renderer.render(scene, camera));
}

/** The median, since a software GPU shares the cores, and now and then takes one in the middle of a frame. */
function medianFrame(
  context: WebGL2RenderingContext,
  batch: number,
  tick: () => void,
  frame: () => void,
): number {
  const millis: number[] = [];
  for (let count = 0; count < FRAMES; count++) {
    tick();
    millis.push(time(frame));
    // Waits for the GPU outside the timing, so that its backlog is not counted as script.
    if ((count + 1) % batch === 0) awaitGpu(context);
  }
  return median(millis);
}

function createContext(): WebGL2RenderingContext {
  const context = document.createElement('canvas').getContext('webgl2', { antialias: false });
  if (!context) throw new Error('This browser has no WebGL2.');
  return context;
}

Object.assign(window, { measureFrames, measureLights: () => measureLights(createContext()) });
