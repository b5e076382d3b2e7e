import { fileURLToPath } from 'node:url';
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

const STUBS = fileURLToPath(new URL('./three-stubs.ts', import.meta.url));

/** The modules of three.js that `three-stubs.ts` stands in for. */
const STUBBED_MODULES = [
  'BackgroundBlurGenerator',
  'BoxGeometry',
  'DFGLUTData',
  'Frustum',
  'FrustumArray',
  'MeshBasicMaterial',
  'ShaderChunk',
  'ShaderLib',
  'WebGLClipping',
  'WebGLEnvironments',
  'WebGLLights',
  'WebGLMaterials',
  'WebGLMorphtargets',
  'WebGLOutput',
  'WebGLShadowMap',
  'WebGLUniformsGroups',
  'WebXRManager',
];

/** A bundler keeps every method of a class. These are large, and nothing calls them while drawing. */
const UNUSED_METHODS = [
  '_computeIntersections',
  'computeTangents',
  'computeVertexNormals',
  'fromJSON',
  'raycast',
  'toJSON',
  'toNonIndexed',
];

/**
 * Builds three.js from its source, less what we never use. The linter keeps `src/render` from what is left out:
 * `biome.json` lists the names that it may import, and `no-unbundled-three.grit` the members that it may not touch.
 */
export function threeParts(): Plugin {
  return {
    name: 'three-parts',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: new RegExp(`/three/src/.*/(${STUBBED_MODULES.join('|')})\\.js$`) },
      handler: () => `export * from ${JSON.stringify(STUBS)};`,
    },
    transform: {
      filter: { id: /\/three\/src\//, code: new RegExp(`\\t(${UNUSED_METHODS.join('|')})\\(`) },
      handler: (code, id) => ({ code: withoutUnusedMethods(code, id), map: null }),
    },
  };
}

/** The methods are blanked, so that all else keeps its place in a source map. */
function withoutUnusedMethods(code: string, id: string): string {
  let kept = code;
  const blank = ({ key, start, end }: ESTree.MethodDefinition): void => {
    if (key.type === 'Identifier' && UNUSED_METHODS.includes(key.name))
      kept = kept.slice(0, start) + code.slice(start, end).replace(/./g, ' ') + kept.slice(end);
  };
  new Visitor({ MethodDefinition: blank }).visit(parseSync(id, code).program);
  return kept;
}
