/**
 * Stand-ins for the parts of three.js that `WebGLRenderer` imports and our picture never uses. Each has only the
 * members that the renderer touches while that feature is off.
 */

// @ts-expect-error: three.js has no types for a single shader.
import colorspace_pars_fragment from 'three/src/renderers/shaders/ShaderChunk/colorspace_pars_fragment.glsl.js';

const NONE: readonly never[] = [];
const nothing = (): void => {};

/** Virtual reality. */
export class WebXRManager {
  enabled = false;
  isPresenting = false;
  addEventListener = nothing;
  removeEventListener = nothing;
  getEnvironmentBlendMode = nothing;
  dispose = nothing;
}

/** The lights of three's own materials. */
export class WebGLLights {
  state = {
    sun: NONE,
    directional: NONE,
    point: NONE,
    spot: NONE,
    rectArea: NONE,
    hemi: NONE,
    spotLightMap: NONE,
    sunShadowMap: NONE,
    directionalShadowMap: NONE,
    pointShadowMap: NONE,
    spotShadowMap: NONE,
    numSpotLightShadowsWithMaps: 0,
  };
  setup = nothing;
  setupView = nothing;
}

/** Those lights' shadows. */
export class WebGLShadowMap {
  enabled = false;
  render = nothing;
}

/** Culling. Every layer is in view. */
export class Frustum {
  setFromProjectionMatrix = nothing;
  intersectsObject = (): boolean => true;
}

/** Environment maps. */
export class WebGLEnvironments {
  get = (): null => null;
  dispose = nothing;
}

/** Clipping planes. */
export class WebGLClipping {
  numPlanes = 0;
  numIntersection = 0;
  init = (): boolean => false;
}

/** The uniforms of three's own materials. A `ShaderMaterial` sets its own. */
export class WebGLMaterials {
  refreshMaterialUniforms = nothing;
}

/** A part of which nothing is asked, but to be made and disposed of. */
class Unused {
  dispose = nothing;
}

export {
  Unused as BackgroundBlurGenerator,
  Unused as BoxGeometry,
  Unused as FrustumArray,
  Unused as MeshBasicMaterial,
  Unused as WebGLMorphtargets,
  Unused as WebGLOutput,
  Unused as WebGLUniformsGroups,
};

/** The shaders of three's own materials. */
export const ShaderLib = {};

/** The pieces of those shaders. Every program includes this one. */
export const ShaderChunk = { colorspace_pars_fragment };

/** A table for physical materials. */
export const getDFGLUT = nothing;
