import { msg } from '../i18n/translatable';
import { FIELD } from '../rules/field';
import { type AnyTunables, standardValues, type TuningOf } from '../rules/tunables';
import { distance } from '../rules/vector';
import type { Backdrop, Colour, Framing, Light } from './painter';
import { type ChosenLight, MOST_CASTERS } from './shadow-chooser';

/** The most lights in a frame. More would not fit the 256 uniform vectors that WebGL2 promises. */
export const MOST_LIGHTS = 100;
/** The length of `setting` in `common.glsl`. */
export const SETTING_VECTORS = 8;
/** The height of the shadow atlas, whose rows the casters share. */
export const SHADOW_ROWS = 1280;

/** A row of the shadow atlas stands for at least this many field pixels, and this many of the canvas's. */
const SHORTEST_ROW = { field: 5, canvas: 2.5 };
/** With more pieces than this, the shadows of passing lights shorten, or a dense board would swallow the light. */
const CROWD = 50;
/** A coloured pool is narrow, and narrows and dims for each other that covers it, so that each keeps its colour. */
const COLOURED = { spread: 0.75, narrowing: 0.35, dimming: 0.3 };
/** In place of a light's heat, tells the shaders that it has a colour of its own. */
const OWN_COLOUR = -1;
const BLACK: Colour = [0, 0, 0];
const WHITE: Colour = [1, 1, 1];

/** The ranges of the look's controls. */
export const LOOK_TUNABLES = {
  brightness: { label: msg('Brightness'), standard: 1.5, min: 0, max: 4, step: 0.05 },
  reach: { label: msg('light|Reach'), standard: 820, min: 100, max: 1600, step: 10 },
  ambient: { label: msg('light|Ambient'), standard: 1, min: 0, max: 4, step: 0.05 },
  shadowStrength: { label: msg('Shadow strength'), standard: 0.92, min: 0, max: 1, step: 0.01 },
  shadowLength: { label: msg('Shadow length'), standard: 640, min: 20, max: 1200, step: 10 },
  shadowSoftness: { label: msg('Shadow softness'), standard: 1, min: 0, max: 4, step: 0.05 },
} as const satisfies AnyTunables;

/** The adjustable parts of the look. None of them affects play. */
export type Look = TuningOf<typeof LOOK_TUNABLES>;

/** The look as designed. */
export const DEFAULT_LOOK: Look = standardValues(LOOK_TUNABLES);

/** All that a frame's shading depends on, but for its lights. */
export interface Setting {
  readonly backdrop: Backdrop;
  readonly framing: Framing;
  readonly look: Look;
  readonly clock: number;
  readonly pieceCount: number;
  /** The widths of the canvas and of the shadow atlas. */
  readonly canvasWidth: number;
  readonly bearings: number;
}

/** The uniforms that `common.glsl` declares, shared by every material. */
export class Lighting {
  /** The numbers travel as arrays, since each uniform is a call to the GPU for each layer. */
  private readonly setting = new Float32Array(4 * SETTING_VECTORS);
  private readonly lamps = new Float32Array(4 * (2 * MOST_LIGHTS + MOST_CASTERS));
  readonly uniforms = { setting: { value: this.setting }, lamps: { value: this.lamps } };
  /** The latest frame's lights, and those of them that cast shadows. */
  counts = { lights: 0, casters: 0 };

  /** Sets up a frame. The lights that cast shadows must come first. */
  update(chosen: readonly ChosenLight[], setting: Setting): void {
    const { look, canvasWidth } = setting;
    const lights = chosen.slice(0, MOST_LIGHTS).map(({ light }) => light);
    const casters = chosen.filter(({ shadow }) => shadow > 0);
    const rowLength = Math.max(
      SHORTEST_ROW.field,
      (SHORTEST_ROW.canvas * FIELD.width) / canvasWidth,
      casters.reduce((sum, { light }) => sum + reachOf(light, look), 0) / (SHADOW_ROWS - MOST_CASTERS),
    );
    for (const [index, light] of lights.entries()) this.putLight(index, light, lights, look);
    let rows = 0;
    for (const [index, { light, shadow }] of casters.entries()) {
      this.lamps.set([rows, shadow, light.id === undefined ? 0 : 1], 4 * index);
      rows += Math.ceil(reachOf(light, look) / rowLength);
    }
    this.counts = { lights: lights.length, casters: casters.length };
    this.uniforms.lamps.value = this.lamps.subarray(0, 4 * (MOST_CASTERS + 2 * lights.length));
    this.putSetting(setting, rowLength);
  }

  private putLight(index: number, light: Light, lights: readonly Light[], look: Look): void {
    const { at, strength, colour } = light;
    const overlap = colour ? overlapAt(light, lights, look) : 0;
    const spread = (light.spread * (colour ? COLOURED.spread : 1)) / (1 + COLOURED.narrowing * overlap);
    const [red, green, blue] = colour ?? WHITE;
    const power = (strength * look.brightness) / (1 + COLOURED.dimming * overlap);
    const heat = colour ? OWN_COLOUR : light.heat;
    this.lamps.set(
      [at.x, at.y, reachOf(light, look), spread, red * power, green * power, blue * power, heat],
      4 * (MOST_CASTERS + 2 * index),
    );
  }

  private putSetting(setting: Setting, rowLength: number): void {
    const { backdrop, framing, look, clock, pieceCount, canvasWidth, bearings } = setting;
    const { centre, zoom } = framing;
    const shortening = Math.min(1, Math.sqrt(CROWD / pieceCount));
    this.put(0, [centre.x, centre.y, zoom], FIELD.width / (canvasWidth * zoom));
    this.put(1, backdrop.ambientTop, look.ambient);
    this.put(2, backdrop.ambientBottom, clock);
    this.put(3, backdrop.near, this.counts.lights);
    this.put(4, backdrop.far, this.counts.casters);
    this.put(5, backdrop.paper?.tint ?? BLACK, bearings);
    this.put(6, backdrop.paper?.glow ?? BLACK, rowLength);
    this.put(7, [look.shadowLength, look.shadowSoftness, look.shadowStrength], shortening);
  }

  private put(vector: number, first: Colour, last: number): void {
    this.setting.set(first, 4 * vector);
    this.setting[4 * vector + 3] = last;
  }
}

function reachOf({ reach, spread }: Light, look: Look): number {
  return reach === undefined ? look.reach * spread : (reach * look.reach) / DEFAULT_LOOK.reach;
}

/** How many other coloured pools cover a light, counting the far and the faint as fractions. */
function overlapAt(light: Light, lights: readonly Light[], look: Look): number {
  let overlap = 0;
  for (const other of lights) {
    if (other === light || !other.colour) continue;
    const nearness = Math.max(0, 1 - distance(light.at, other.at) / reachOf(other, look));
    overlap += other.strength * nearness * nearness;
  }
  return overlap;
}
