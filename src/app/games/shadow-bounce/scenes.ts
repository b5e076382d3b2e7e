import carnival from '../../../../res/scenes/carnival.svg';
import eclipse from '../../../../res/scenes/eclipse.svg';
import forest from '../../../../res/scenes/forest.svg';
import garden from '../../../../res/scenes/garden.svg';
import mirrors from '../../../../res/scenes/mirrors.svg';
import rooftops from '../../../../res/scenes/rooftops.svg';
import tides from '../../../../res/scenes/tides.svg';
import type { Backdrop, Colour } from '../../../render/painter';
import { currentBoard } from '../../../rules/run-state';
import type { Board, SceneId } from '../../../rules/shadow-bounce/board';
import type { State } from '../../../rules/shadow-bounce/state';
import { backdropAmong } from '../../effects/palettes';
import { WORLDS } from './adventure/worlds';

/** A paper-cut scene, with the colours of its sky, its paper and its lights. */
export interface Scenery extends Required<Backdrop> {
  /** The linear colours that a board's lanterns take in turn. */
  readonly lanterns: readonly Colour[];
}

/** Lantern colours. None is near a pure red, green or blue, which would change the colour of a peg. */
const LANTERNS = {
  amber: [1.2, 0.62, 0.16],
  lemon: [1.15, 1, 0.3],
  peach: [1.2, 0.56, 0.36],
  rose: [1.2, 0.32, 0.62],
  orchid: [1, 0.36, 1.2],
  lilac: [0.72, 0.52, 1.2],
  ice: [0.56, 0.9, 1.2],
  aqua: [0.22, 1.1, 1.1],
  pearl: [1.15, 1.05, 0.9],
} as const satisfies Record<string, Colour>;

/** What each scene looks like. */
export const SCENERY: Readonly<Record<SceneId, Scenery>> = {
  rooftops: {
    pattern: rooftops,
    paper: { tint: [0.03, 0.024, 0.085], glow: [1, 0.72, 0.36] },
    ambientTop: [0.008, 0.016, 0.085],
    ambientBottom: [0.13, 0.05, 0.15],
    near: [1.1, 0.56, 0.16],
    far: [1, 0.2, 0.24],
    lanterns: [LANTERNS.amber, LANTERNS.rose, LANTERNS.aqua, LANTERNS.lilac],
  },
  forest: {
    pattern: forest,
    paper: { tint: [0.008, 0.04, 0.055], glow: [0.7, 0.95, 0.8] },
    ambientTop: [0.004, 0.026, 0.055],
    ambientBottom: [0.03, 0.11, 0.12],
    near: [1.1, 0.75, 0.22],
    far: [0.1, 0.5, 0.42],
    lanterns: [LANTERNS.lemon, LANTERNS.aqua, LANTERNS.amber, LANTERNS.lilac],
  },
  garden: {
    pattern: garden,
    paper: { tint: [0.012, 0.05, 0.035], glow: [1, 0.9, 0.6] },
    ambientTop: [0.006, 0.03, 0.06],
    ambientBottom: [0.07, 0.13, 0.06],
    near: [1.15, 0.75, 0.25],
    far: [0.3, 0.5, 0.16],
    lanterns: [LANTERNS.rose, LANTERNS.lemon, LANTERNS.lilac, LANTERNS.peach],
  },
  carnival: {
    pattern: carnival,
    paper: { tint: [0.07, 0.012, 0.06], glow: [1.1, 0.7, 0.25] },
    ambientTop: [0.03, 0.006, 0.07],
    ambientBottom: [0.2, 0.03, 0.09],
    near: [1.15, 0.55, 0.18],
    far: [0.95, 0.14, 0.5],
    lanterns: [LANTERNS.amber, LANTERNS.aqua, LANTERNS.orchid, LANTERNS.lemon],
  },
  tides: {
    pattern: tides,
    paper: { tint: [0.006, 0.04, 0.085], glow: [0.9, 0.95, 0.8] },
    ambientTop: [0.003, 0.014, 0.06],
    ambientBottom: [0.02, 0.12, 0.18],
    near: [0.95, 0.85, 0.55],
    far: [0.04, 0.45, 0.66],
    lanterns: [LANTERNS.aqua, LANTERNS.peach, LANTERNS.pearl, LANTERNS.lilac],
  },
  mirrors: {
    pattern: mirrors,
    paper: { tint: [0.04, 0.026, 0.1], glow: [0.9, 0.8, 1] },
    ambientTop: [0.03, 0.02, 0.11],
    ambientBottom: [0.08, 0.07, 0.2],
    near: [1, 0.75, 0.7],
    far: [0.5, 0.22, 1],
    lanterns: [LANTERNS.ice, LANTERNS.orchid, LANTERNS.pearl, LANTERNS.amber],
  },
  eclipse: {
    pattern: eclipse,
    paper: { tint: [0.014, 0.007, 0.014], glow: [1, 0.62, 0.3] },
    ambientTop: [0.002, 0.002, 0.01],
    ambientBottom: [0.05, 0.014, 0.012],
    near: [1, 0.55, 0.2],
    far: [0.5, 0.16, 0.12],
    lanterns: [LANTERNS.amber, LANTERNS.pearl, LANTERNS.lilac],
  },
};

/** The scenery of Classic's boards, in order. */
const CLASSIC: readonly [Scenery, ...Scenery[]] = [
  SCENERY.rooftops,
  SCENERY.forest,
  SCENERY.forest,
  SCENERY.tides,
  SCENERY.rooftops,
];

/** A board's own scene, or else its world's, or else that of Classic's board at the same place in a run. */
export function sceneryOfBoard(board: Board, index = 0): Scenery {
  const scene = board.scene ?? WORLDS[board.world ?? -1]?.scene;
  return scene ? SCENERY[scene] : backdropAmong(CLASSIC, index);
}

/** The scenery of the board being played. */
export function sceneryOf(state: State): Scenery {
  return sceneryOfBoard(currentBoard(state), state.board);
}
