import type { IUniform, Mesh, Texture, WebGLRenderer } from 'three';
import { CanvasTexture, LinearFilter, WebGLRenderTarget } from 'three';
import { createSketch, loadImage } from './atlas';
import { createLayer, drawLayers, SCENE_SCALE } from './layers';
import type { Backdrop } from './painter';
import { createQuads } from './quad-batch';
import bakeShader from './shaders/bake.glsl?raw';
import blurShader from './shaders/blur.glsl?raw';
import paperShader from './shaders/paper.glsl?raw';
import slateShader from './shaders/slate.glsl?raw';

/** The most texels across the field's own width. */
const WIDEST_BAKE = 2048;
const BLURRED_SIZE = { width: 320, height: 240 };

/** The backdrop's surface, baked once for each pattern and size. `slate.glsl` and `paper.glsl` say what it holds. */
export class BackdropTexture {
  private readonly surface = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly blurred = new WebGLRenderTarget(BLURRED_SIZE.width, BLURRED_SIZE.height, {
    depthBuffer: false,
  });
  /** The baked textures, by their names in the shaders. */
  readonly uniforms = { baked: { value: this.surface.texture }, blurred: { value: this.blurred.texture } };
  private readonly source: IUniform<Texture | null> = { value: null };
  private readonly slateLayer = this.createBake(slateShader);
  private readonly blurLayer = this.createBake(blurShader);
  private readonly paperLayer = this.createBake(paperShader);
  private size = { width: 1, height: 1 };
  private address = '';
  private pattern: HTMLImageElement | null = null;
  private isPaper = false;
  private isStale = true;

  /** `onLoad` is called when a pattern has arrived, and the picture needs drawing again. */
  constructor(private readonly onLoad: () => void) {}

  /** Follows the canvas's size in device pixels. */
  resize(width: number, height: number): void {
    this.size = { width, height };
    this.invalidate();
  }

  /** Asks for a fresh bake, because the last one is lost. */
  invalidate(): void {
    this.isStale = true;
  }

  /** Bakes if anything has changed. Until a new pattern loads, the old one stays if it is of the same kind. */
  prepare(three: WebGLRenderer, { pattern, paper }: Backdrop): void {
    if (this.isPaper !== (paper !== undefined)) {
      this.isPaper = !this.isPaper;
      this.pattern = null;
      this.invalidate();
    }
    if (pattern !== this.address) void this.load(pattern);
    if (this.isStale) this.bake(three);
  }

  private createBake(shader: string): Mesh {
    const uniforms = { ...this.uniforms, source: this.source };
    return createLayer(createQuads(1), bakeShader + shader, 'replace', uniforms);
  }

  private async load(address: string): Promise<void> {
    this.address = address;
    // Bare slate or an empty sky will do, if the pattern cannot be fetched.
    const pattern = await loadImage(address).catch(() => null);
    if (address !== this.address) return;
    this.pattern = pattern;
    this.invalidate();
    this.onLoad();
  }

  private bake(three: WebGLRenderer): void {
    const scale = Math.min(1, WIDEST_BAKE / this.size.width) * (this.isPaper ? SCENE_SCALE : 1);
    const width = Math.round(this.size.width * scale);
    const height = Math.round(this.size.height * scale);
    const sketch = createSketch(width, height);
    if (this.pattern) sketch.drawImage(this.pattern, 0, 0, width, height);
    const texture = new CanvasTexture(sketch.canvas);
    Object.assign(texture, { flipY: false, premultiplyAlpha: true });
    if (!this.isPaper) Object.assign(texture, { generateMipmaps: false, minFilter: LinearFilter });
    this.source.value = texture;
    this.surface.setSize(width, height);
    if (this.isPaper) drawLayers(three, this.blurLayer, this.blurred);
    drawLayers(three, this.isPaper ? this.paperLayer : this.slateLayer, this.surface);
    texture.dispose();
    this.isStale = false;
  }
}
