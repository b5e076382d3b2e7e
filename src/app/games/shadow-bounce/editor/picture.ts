import type { Colour, Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { poseAt } from '../../../../rules/shadow-bounce/motion';
import { halfSize } from '../../../../rules/shapes';
import { aimAt } from '../../../../sim/shadow-bounce/aim';
import { heatColour } from '../../../../sim/shadow-bounce/analysis/findings';
import { GLOWS } from '../../../effects/glows';
import { paintLauncher, paintMount } from '../paint-fixtures';
import { paintPeg } from '../paint-pegs';
import { PEG_FINISHES } from '../palette';
import type { Layout } from './edits';

/** What the editor shows of a board. */
export interface Drawing extends Layout {
  /** How often each peg is struck, if that is to be shown. */
  readonly heat: readonly number[] | null;
  /** The pegs that findings are about. */
  readonly flagged: readonly number[];
}

/** All of the field. */
export const WHOLE_FIELD = { centre: { x: FIELD.width / 2, y: FIELD.height / 2 }, zoom: 1 };

const RING_MARGIN = { chosen: 5, flagged: 10 };
/** Glows are as shown, and surfaces are linear. */
const GAMMA = 2.2;
const HEAT_GAIN = 1.8;

/** Paints a board as the game would, with rings round what is selected or flagged. */
export function paintDrawing(painter: Painter, { pegs, chosen, heat, flagged }: Drawing): void {
  paintMount(painter);
  paintLauncher(painter, aimAt(0), heat ? 0.6 : 1);
  pegs.forEach((peg, id) => {
    const own = PEG_FINISHES[peg.colour];
    const finish = heat ? { colour: linear(heatColour(heat[id] ?? 0)), mark: own.mark, gloss: 0.3 } : own;
    paintPeg(painter, { id, peg, ...poseAt(peg, 0), scale: 1, opacity: 1, now: 0 }, peg.colour, finish);
  });
  for (const id of flagged) paintRing(painter, pegs[id], RING_MARGIN.flagged, GLOWS.ruby);
  for (const id of chosen) paintRing(painter, pegs[id], RING_MARGIN.chosen, GLOWS.white);
}

function paintRing(painter: Painter, peg: BoardPeg | undefined, margin: number, colour: Colour): void {
  if (!peg) return;
  const half = halfSize(pegShape(peg));
  painter.ring({ at: peg, radius: Math.max(half.x, half.y) + margin, colour });
}

function linear([red, green, blue]: Colour): Colour {
  return [HEAT_GAIN * red ** GAMMA, HEAT_GAIN * green ** GAMMA, HEAT_GAIN * blue ** GAMMA];
}
