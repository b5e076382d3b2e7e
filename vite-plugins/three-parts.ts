import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { withoutMethods, withoutUnnamedMethods } from './unused-methods.ts';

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

/** Large methods that three.js itself names, but never calls while it draws our picture. */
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
      handler: (code) => ({ code: withoutMethods(code, (name) => UNUSED_METHODS.includes(name)), map: null }),
    },
    renderChunk(code, { modules }, _options, { chunks }) {
      const library = codeOf(modules, isThree);
      if (library.length === 0) return null;
      const users = Object.values(chunks).flatMap((chunk) => codeOf(chunk.modules, (id) => !isThree(id)));
      const kept = withoutUnnamedMethods(library, users);
      return {
        code: library.reduce((rest, whole, index) => rest.replace(whole, () => kept[index] ?? whole), code),
        map: null,
      };
    },
  };
}

function isThree(id: string): boolean {
  return id.includes('/three/src/');
}

function codeOf(modules: Rolldown.RenderedChunk['modules'], isWanted: (id: string) => boolean): string[] {
  return Object.entries(modules).flatMap(([id, { code }]) => (isWanted(id) && code ? [code] : []));
}
