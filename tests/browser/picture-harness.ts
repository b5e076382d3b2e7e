import { ENTRANCE_SECONDS, NO_HOST } from '../../src/app/contracts/match';
import { pictureOf } from '../../src/app/contracts/page-game';
import { shadowBounce } from '../../src/app/games/shadow-bounce/page-game';
import { Renderer } from '../../src/render/renderer';
import { FIELD } from '../../src/rules/field';
import { standardSetup } from '../../src/sim/playable';
import { Run } from '../../src/sim/run';

const context = document.createElement('canvas').getContext('webgl2', { alpha: false, antialias: false });
const renderer = new Renderer(context, 'serif');
renderer.resize(FIELD.width);
let pattern = null;

/** The state in which a run of one board begins. */
export function stateOf(board) {
  return shadowBounce.rules.start(standardSetup(shadowBounce, 1, [board])).state;
}

/** Draws a state of Shadow Bounce as the game would, and gives the mean colour of a square round each place. */
export async function coloursOf(state, places) {
  const match = shadowBounce.present(new Run(shadowBounce.rules, state), NO_HOST);
  match.animate(ENTRANCE_SECONDS);
  const picture = pictureOf(shadowBounce, match, 1);
  if (!pattern) await renderer.load(picture.sprites);
  if (pattern !== picture.backdrop.pattern) {
    pattern = picture.backdrop.pattern;
    await new Promise((resolve) => {
      renderer.onStale = resolve;
      renderer.draw({ ...picture, paint() {} });
    });
  }
  renderer.draw(picture);
  const copy = new OffscreenCanvas(FIELD.width, FIELD.height).getContext('2d', { willReadFrequently: true });
  copy.drawImage(context.canvas, 0, 0);
  return places.map(({ x, y, side }) =>
    meanColour(copy.getImageData(x - side / 2, y - side / 2, side, side)),
  );
}

function meanColour({ data }) {
  const sums = [0, 0, 0, 0];
  for (const [index, value] of data.entries()) sums[index % 4] += value;
  return sums.slice(0, 3).map((sum) => (4 * sum) / data.length);
}
