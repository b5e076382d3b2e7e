import {
  type BlendingDstFactor,
  type BufferGeometry,
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  type IUniform,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  OrthographicCamera,
  type Scene,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { FIELD } from '../rules/field';
import { MOST_LIGHTS, SETTING_VECTORS, SHADOW_ROWS } from './lighting';
import common from './shaders/common.glsl?raw';
import { MOST_CASTERS } from './shadow-chooser';

/** How a layer joins what is under it. Shaders give colours already multiplied by their opacity. */
export type Blend = 'replace' | 'cover' | 'screen' | 'add';

const UNDERLAY_FACTORS: Readonly<Record<Blend, BlendingDstFactor | null>> = {
  replace: null,
  cover: OneMinusSrcAlphaFactor,
  screen: OneMinusSrcColorFactor,
  add: OneFactor,
};

/** How many times as wide and high as the field a paper-cut scene is. It shares the middle of the field's bottom edge. */
export const SCENE_SCALE = 1.5;

const DEFINES = {
  MOST_LIGHTS,
  MOST_CASTERS,
  SETTING_VECTORS,
  SCENE_SCALE,
  SHADOW_ROWS: SHADOW_ROWS.toFixed(1),
  FIELD: `vec2(${FIELD.width}, ${FIELD.height})`,
};
/** three.js asks for a camera. The shaders place everything themselves. */
const NO_CAMERA = new OrthographicCamera();

/** One draw call. `shader` holds both stages, told apart by `#ifdef VERTEX`. */
export function createLayer(
  geometry: BufferGeometry,
  shader: string,
  blend: Blend,
  uniforms: Record<string, IUniform>,
): Mesh {
  const blendDst = UNDERLAY_FACTORS[blend];
  const material = new ShaderMaterial({
    vertexShader: `#define VERTEX\n${common}\n${shader}`,
    fragmentShader: `${common}\n${shader}`,
    defines: DEFINES,
    uniforms,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
    ...(blendDst === null
      ? { blending: NoBlending }
      : { blending: CustomBlending, blendSrc: OneFactor, blendDst }),
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  return mesh;
}

/** Whether a layer has no quads this frame. three.js would still set up its shader. */
export function isEmpty({ geometry }: Mesh): boolean {
  return geometry instanceof InstancedBufferGeometry && geometry.instanceCount === 0;
}

/** Draws layers onto a texture, or onto the canvas. */
export function drawLayers(
  three: WebGLRenderer,
  layers: Scene | Mesh,
  target: WebGLRenderTarget | null,
  startsEmpty = false,
): void {
  three.setRenderTarget(target);
  if (startsEmpty) {
    three.setClearAlpha(0);
    three.clearColor();
  }
  three.render(layers, NO_CAMERA);
}
