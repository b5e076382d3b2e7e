import type { InstancedBufferGeometry, IUniform, Mesh, WebGLRenderer } from 'three';
import { RepeatWrapping, SRGBColorSpace, WebGLRenderTarget } from 'three';
import { clamp } from '../rules/vector';
import { createLayer, drawLayers } from './layers';
import { type Lighting, MOST_LIGHTS, SHADOW_ROWS } from './lighting';
import { createQuads, limitCopies, type QuadBatch } from './quad-batch';
import finShader from './shaders/fin.glsl?raw';
import lightShader from './shaders/light.glsl?raw';
import { MOST_CASTERS } from './shadow-chooser';

/** Light is soft, so its buffer needs only half the picture's pixels each way, and no more than this. */
const WIDEST_BUFFER = 768;
/** The shadow atlas's columns for each pixel across the canvas, and their limits. */
const BEARINGS = { perPixel: 0.625, fewest: 128, most: 1024 };
/** A shadow that crosses the atlas's right edge is drawn again, coming in at the left. */
const FINS_PER_CASTER = 2;

/** The shadows of every light in one call, and then the sum of all the light in view in another. */
export class LightBuffer {
  /** Those of the lighting, with both textures. */
  readonly uniforms: Record<string, IUniform>;
  /** Each caster has a band of rows. Across it is the bearing from the light, and down it the distance. */
  private readonly shadows = new WebGLRenderTarget(1, 1, { depthBuffer: false, wrapS: RepeatWrapping });
  /** sRGB adds up as linear light does, and keeps dim light smooth in eight bits. */
  private readonly sum = new WebGLRenderTarget(1, 1, { depthBuffer: false, colorSpace: SRGBColorSpace });
  private readonly fins: InstancedBufferGeometry;
  private readonly pools = createQuads(MOST_LIGHTS);
  private readonly finLayer: Mesh;
  private readonly poolLayer: Mesh;

  constructor(
    private readonly lighting: Lighting,
    pieces: QuadBatch,
  ) {
    const textures = { shadows: { value: this.shadows.texture }, lightSum: { value: this.sum.texture } };
    this.uniforms = { ...lighting.uniforms, ...textures };
    this.fins = pieces.createGeometry(FINS_PER_CASTER * MOST_CASTERS);
    this.finLayer = createLayer(this.fins, finShader, 'add', this.uniforms);
    this.poolLayer = createLayer(this.pools, lightShader, 'add', this.uniforms);
  }

  /** The width of the shadow atlas. */
  get bearings(): number {
    return this.shadows.width;
  }

  /** Follows the canvas's size in device pixels. */
  resize(width: number, height: number): void {
    const scale = Math.min(0.5, WIDEST_BUFFER / width);
    this.sum.setSize(Math.round(width * scale), Math.round(height * scale));
    const bearings = clamp(Math.round(width * BEARINGS.perPixel), BEARINGS.fewest, BEARINGS.most);
    this.shadows.setSize(bearings, SHADOW_ROWS);
  }

  /** Draws both textures for the lighting's latest frame. */
  draw(three: WebGLRenderer): void {
    const { lights, casters } = this.lighting.counts;
    limitCopies(this.fins, FINS_PER_CASTER * casters);
    limitCopies(this.pools, lights);
    drawLayers(three, this.finLayer, this.shadows, true);
    drawLayers(three, this.poolLayer, this.sum, true);
  }
}
