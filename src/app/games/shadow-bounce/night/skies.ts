import type { Colour } from '../../../../render/painter';
import { currentBoard } from '../../../../rules/run-state';
import type { SceneId } from '../../../../rules/shadow-bounce/board';
import { hourOf } from '../../../../rules/shadow-bounce/night/night';
import type { State } from '../../../../rules/shadow-bounce/state';
import { mixColours } from '../../../effects/glows';
import { SCENERY, type Scenery } from '../scenes';

type Lamp = Pick<Scenery, 'near' | 'far'>;

/** Lamplight colours much of the sky, so it cools as the night deepens. */
const LAMPS = {
  sunset: { near: [1.2, 0.5, 0.1], far: [0.8, 0.14, 0.16] },
  twilight: { near: [1.15, 0.5, 0.5], far: [0.42, 0.12, 0.7] },
  moonlight: { near: [0.6, 0.7, 1.2], far: [0.1, 0.14, 0.55] },
  daybreak: { near: [0.6, 0.95, 1.05], far: [0.06, 0.32, 0.55] },
  sunrise: { near: [1.2, 0.85, 0.35], far: [0.2, 0.4, 0.6] },
} as const satisfies Record<string, Lamp>;

/** An hour's scene, its lamplight, and the linear colours of its sky, overhead and at the horizon. */
type Hour = readonly [scene: SceneId, lamp: Lamp, top: Colour, horizon: Colour];

const DUSK: Hour = ['tides', LAMPS.sunset, [0.07, 0.022, 0.1], [0.5, 0.15, 0.03]];
/** The night leaves the harbour at sunset, and comes back to it at sunrise. */
const HOURS: readonly Hour[] = [
  DUSK,
  ['rooftops', LAMPS.sunset, [0.04, 0.012, 0.09], [0.33, 0.075, 0.06]],
  ['carnival', LAMPS.twilight, [0.02, 0.006, 0.07], [0.16, 0.03, 0.11]],
  ['garden', LAMPS.twilight, [0.007, 0.005, 0.055], [0.06, 0.026, 0.14]],
  ['forest', LAMPS.moonlight, [0.002, 0.005, 0.04], [0.018, 0.03, 0.12]],
  ['mirrors', LAMPS.moonlight, [0.002, 0.004, 0.03], [0.014, 0.022, 0.09]],
  ['eclipse', LAMPS.moonlight, [0.001, 0.001, 0.008], [0.008, 0.012, 0.045]],
  ['rooftops', LAMPS.moonlight, [0.001, 0.004, 0.022], [0.008, 0.034, 0.08]],
  ['forest', LAMPS.daybreak, [0.002, 0.012, 0.04], [0.018, 0.08, 0.12]],
  ['carnival', LAMPS.daybreak, [0.005, 0.024, 0.07], [0.07, 0.13, 0.16]],
  ['garden', LAMPS.sunrise, [0.012, 0.05, 0.12], [0.3, 0.15, 0.16]],
  ['tides', LAMPS.sunrise, [0.025, 0.13, 0.28], [0.56, 0.36, 0.1]],
];
/** The far paper is the sky seen through haze: this share of the way down it, and this dark. */
const PAPER = { depth: 0.2, darkness: 0.55 };
const BLACK: Colour = [0, 0, 0];

/** The scenery of the hour being played. A player's own board keeps any scene that it names, under that hour's sky. */
export function skyOf(state: State): Scenery {
  const [scene, lamp, ambientTop, ambientBottom] = HOURS[hourOf(state)] ?? DUSK;
  const scenery = SCENERY[currentBoard(state).scene ?? scene];
  const tint = mixColours(mixColours(ambientTop, ambientBottom, PAPER.depth), BLACK, PAPER.darkness);
  return { ...scenery, ...lamp, ambientTop, ambientBottom, paper: { ...scenery.paper, tint } };
}
