import { type IUniform, type Texture, Vector3, Vector4 } from 'three';
import type { Tunables } from '../rules/tunables';
import type { Backdrop, Light } from './painter';

/** The shadow buffer has one colour channel for each of these lights. */
export const SHADOW_LIGHTS = 3;

/** The adjustable parts of the look. None of them affects play. */
export interface Look {
  readonly brightness: number;
  readonly reach: number;
  readonly ambient: number;
  readonly shadowStrength: number;
  readonly shadowLength: number;
  readonly shadowSoftness: number;
}

/** The look as designed. */
export const DEFAULT_LOOK: Look = {
  brightness: 1.5,
  reach: 820,
  ambient: 1,
  shadowStrength: 0.92,
  shadowLength: 640,
  shadowSoftness: 1,
};

/** The ranges of the look's controls. */
export const LOOK_TUNABLES: Tunables<Look> = {
  brightness: { label: 'Brightness', min: 0, max: 4, step: 0.05 },
  reach: { label: 'Reach', min: 100, max: 1600, step: 10 },
  ambient: { label: 'Ambient', min: 0, max: 4, step: 0.05 },
  shadowStrength: { label: 'Shadow strength', min: 0, max: 1, step: 0.01 },
  shadowLength: { label: 'Shadow length', min: 20, max: 1200, step: 10 },
  shadowSoftness: { label: 'Shadow softness', min: 0, max: 4, step: 0.05 },
};

/** The uniforms that `common.glsl` declares, shared by every material. */
export class Lighting {
  private readonly lamps = Array.from({ length: SHADOW_LIGHTS }, () => new Vector4());
  private readonly spreads = new Vector3();
  readonly uniforms: Record<string, IUniform>;

  constructor(shadows: Texture) {
    const names = [...Object.keys(DEFAULT_LOOK), 'ambientTop', 'ambientBottom', 'near', 'far', 'pixelSize'];
    this.uniforms = {
      ...Object.fromEntries(names.map((name) => [name, { value: null }])),
      shadows: { value: shadows },
      lamps: { value: this.lamps },
      spreads: { value: this.spreads },
    };
  }

  /** Sets up a frame. `pixelSize` is one device pixel in field pixels, for smooth edges at any size. */
  update(lights: readonly Light[], backdrop: Backdrop, look: Look, pixelSize: number): void {
    this.lamps.forEach((lamp, index) => {
      const light = lights[index];
      if (light) lamp.set(light.at.x, light.at.y, light.strength, light.heat);
      else lamp.set(0, 0, 0, 0);
      this.spreads.setComponent(index, light?.spread ?? 1);
    });
    for (const [name, value] of Object.entries({ ...look, ...backdrop, pixelSize })) {
      const uniform = this.uniforms[name];
      if (uniform) uniform.value = value;
    }
  }
}
