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
  lemon: [1.15, 1, 0.24],
  peach: [1.2, 0.52, 0.32],
  rose: [1.2, 0.3, 0.62],
  orchid: [1, 0.32, 1.2],
  lilac: [0.68, 0.46, 1.2],
  ice: [0.42, 0.82, 1.2],
  aqua: [0.2, 1.1, 1.1],
} as const satisfies Record<string, Colour>;

/** What each scene looks like. */
export const SCENERY: Readonly<Record<SceneId, Scenery>> = {
  rooftops: {
    pattern: rooftops,
    paper: { tint: [0.016, 0.015, 0.07], glow: [1.3, 0.8, 0.26] },
    ambientTop: [0.003, 0.008, 0.06],
    ambientBottom: [0.075, 0.036, 0.14],
    near: [1.2, 0.56, 0.12],
    far: [0.7, 0.14, 0.26],
    lanterns: [LANTERNS.amber, LANTERNS.rose, LANTERNS.aqua, LANTERNS.orchid],
  },
  forest: {
    pattern: forest,
    paper: { tint: [0.004, 0.028, 0.05], glow: [0.8, 1.25, 1.05] },
    ambientTop: [0.001, 0.01, 0.036],
    ambientBottom: [0.016, 0.085, 0.125],
    near: [1.1, 0.9, 0.22],
    far: [0.05, 0.44, 0.38],
    lanterns: [LANTERNS.lemon, LANTERNS.aqua, LANTERNS.amber, LANTERNS.ice],
  },
  garden: {
    pattern: garden,
    paper: { tint: [0.005, 0.044, 0.032], glow: [1.4, 1.1, 0.4] },
    ambientTop: [0.001, 0.016, 0.04],
    ambientBottom: [0.03, 0.125, 0.07],
    near: [1.2, 0.78, 0.22],
    far: [0.1, 0.46, 0.2],
    lanterns: [LANTERNS.rose, LANTERNS.lemon, LANTERNS.orchid, LANTERNS.peach],
  },
  carnival: {
    pattern: carnival,
    paper: { tint: [0.048, 0.008, 0.055], glow: [1.3, 0.66, 0.14] },
    ambientTop: [0.012, 0.003, 0.05],
    ambientBottom: [0.15, 0.02, 0.075],
    near: [1.25, 0.52, 0.2],
    far: [0.62, 0.07, 0.42],
    lanterns: [LANTERNS.amber, LANTERNS.aqua, LANTERNS.orchid, LANTERNS.lemon],
  },
  tides: {
    pattern: tides,
    paper: { tint: [0.004, 0.032, 0.085], glow: [1.3, 1.15, 0.6] },
    ambientTop: [0.001, 0.006, 0.04],
    ambientBottom: [0.012, 0.085, 0.18],
    near: [0.42, 1.08, 1.05],
    far: [0.02, 0.32, 0.62],
    lanterns: [LANTERNS.peach, LANTERNS.aqua, LANTERNS.lilac, LANTERNS.ice],
  },
  mirrors: {
    pattern: mirrors,
    paper: { tint: [0.036, 0.032, 0.12], glow: [0.7, 0.9, 1.3] },
    ambientTop: [0.02, 0.04, 0.13],
    ambientBottom: [0.06, 0.12, 0.25],
    near: [1.1, 0.66, 1.15],
    far: [0.34, 0.16, 0.85],
    lanterns: [LANTERNS.ice, LANTERNS.orchid, LANTERNS.amber, LANTERNS.rose],
  },
  eclipse: {
    pattern: eclipse,
    paper: { tint: [0.012, 0.006, 0.014], glow: [1.3, 0.9, 0.55] },
    ambientTop: [0.001, 0.001, 0.005],
    ambientBottom: [0.055, 0.012, 0.012],
    near: [0.72, 0.76, 1.2],
    far: [0.16, 0.16, 0.44],
    lanterns: [LANTERNS.amber, LANTERNS.ice, LANTERNS.lilac],
  },
};

/** The scenery of Classic's boards, in order. A scene that comes twice is seen in another light. */
const CLASSIC: readonly [Scenery, ...Scenery[]] = [
  SCENERY.rooftops,
  SCENERY.forest,
  {
    ...SCENERY.forest,
    paper: { tint: [0.04, 0.012, 0.034], glow: [1.5, 0.75, 0.2] },
    ambientTop: [0.012, 0.004, 0.034],
    ambientBottom: [0.15, 0.04, 0.04],
    near: [1.2, 0.6, 0.12],
    far: [0.6, 0.13, 0.08],
  },
  SCENERY.tides,
  {
    ...SCENERY.rooftops,
    paper: { tint: [0.008, 0.022, 0.07], glow: [1.1, 1.05, 0.8] },
    ambientTop: [0.002, 0.004, 0.034],
    ambientBottom: [0.02, 0.07, 0.17],
    near: [0.9, 0.62, 1.2],
    far: [0.22, 0.14, 0.85],
  },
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
