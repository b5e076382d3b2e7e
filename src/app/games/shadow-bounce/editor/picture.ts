import type { Colour, Painter } from '../../../../render/painter';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { lantern } from '../../../../rules/shadow-bounce/kinds/lantern';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import { poseAt } from '../../../../rules/shadow-bounce/motion';
import { radiusOf } from '../../../../rules/shapes';
import { aimAt } from '../../../../sim/shadow-bounce/aim';
import { heatColour } from '../../../../sim/shadow-bounce/analysis/findings';
import { lanternColour } from '../lantern-lights';
import { paintCords } from '../paint-cords';
import { paintLauncher, paintMount } from '../paint-fixtures';
import { paintLightPreview } from '../paint-light';
import { paintPeg } from '../paint-pegs';
import { PEG_FINISHES } from '../palette';
import type { Scenery } from '../scenes';
import type { LightTrial } from './light';

/** What the editor shows of a board. */
export interface Drawing {
  readonly pegs: readonly BoardPeg[];
  readonly scenery: Scenery;
  /** How often each peg is struck, if that is to be shown. */
  readonly heat: readonly number[] | null;
  readonly trial: LightTrial | null;
}

/** Glows are as shown, and surfaces are linear. */
const GAMMA = 2.2;
const HEAT_GAIN = 1.8;
/** Lanterns at their full light would wash out the marks of a preview. */
const LANTERN_LEVEL = 0.6;

/** Paints a board as the game would, with its targets red and its lanterns lit, unless they would tint a heat map. */
export function paintDrawing(painter: Painter, { pegs, scenery, heat, trial }: Drawing): void {
  paintMount(painter);
  paintLauncher(painter, aimAt(0), heat ? 0.6 : 1);
  paintCords(painter, pegs, (id) => {
    const peg = pegs[id] as BoardPeg;
    return { at: peg, radius: radiusOf(pegShape(peg)) };
  });
  pegs.forEach((peg, id) => {
    const colour = peg.target ? 'red' : peg.colour;
    const own = PEG_FINISHES[colour];
    const finish = heat ? { colour: linear(heatColour(heat[id] ?? 0)), mark: own.mark, gloss: 0.3 } : own;
    const light =
      kindOf(peg) === lantern
        ? { colour: lanternColour(pegs, id, scenery.lanterns), level: heat ? 0 : LANTERN_LEVEL }
        : undefined;
    paintPeg(painter, { id, peg, ...poseAt(peg, 0), scale: 1, opacity: 1, now: 0, light }, colour, finish);
  });
  if (trial) paintLightPreview(painter, trial.state, trial.light, 0);
}

function linear([red, green, blue]: Colour): Colour {
  return [HEAT_GAIN * red ** GAMMA, HEAT_GAIN * green ** GAMMA, HEAT_GAIN * blue ** GAMMA];
}
