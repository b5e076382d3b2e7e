import { type IUniform, type Mesh, PlaneGeometry, Scene, type Texture, WebGLRenderer } from 'three';
import { FIELD } from '../rules/field';
import { type Art, buildAtlas } from './atlas';
import { BackdropTexture } from './backdrop-texture';
import { Batches } from './batches';
import { createLayer, drawLayers, isEmpty } from './layers';
import { LightBuffer } from './light-buffer';
import { DEFAULT_LOOK, Lighting, type Look } from './lighting';
import type { Backdrop, Framing, Painter } from './painter';
import { setFirstProvokingVertex } from './provoking-vertex';
import { createQuads } from './quad-batch';
import airShader from './shaders/air.glsl?raw';
import backdropShader from './shaders/backdrop.glsl?raw';
import glowShader from './shaders/glow.glsl?raw';
import pieceShader from './shaders/piece.glsl?raw';
import spriteShader from './shaders/sprite.glsl?raw';
import { ShadowChooser } from './shadow-chooser';

/** Something to draw. */
export interface Picture {
  readonly sprites: Art['sprites'];
  readonly backdrop: Backdrop;
  readonly framing: Framing;
  /** Seconds, for the drift of clouds and motes. Without it they stand still. */
  readonly clock?: number;
  paint(painter: Painter): void;
}

/** The backdrop is a grid, at whose corners the direction of the light is worked out. */
const BACKDROP_CELLS = { across: 24, down: 18 };
const CLOUDS_AND_MOTES = 260;

/** Draws the lit field in at most nine calls, whatever is on it. */
export class Renderer {
  look: Look = DEFAULT_LOOK;
  /** Called when the picture must be drawn again even though it has not changed. */
  onStale: () => void = () => {};
  private readonly three: WebGLRenderer;
  private readonly batches = new Batches();
  private readonly chooser = new ShadowChooser();
  private readonly lighting = new Lighting();
  private readonly lightBuffer = new LightBuffer(this.lighting, this.batches.pieces);
  private readonly backdropTexture = new BackdropTexture(() => this.onStale());
  private readonly scene = new Scene();
  private readonly slateLayer: Mesh;
  private readonly paperLayers: Mesh[];
  private readonly batchLayers: Mesh[];
  private readonly atlas: IUniform<Texture | null> = { value: null };
  /** The sprites that were last asked for, and those that the atlas holds. */
  private wanted: Art['sprites'] | null = null;
  private loaded: Art['sprites'] | null = null;

  /** `font` is a CSS font family, for labels. */
  constructor(
    context: WebGL2RenderingContext,
    private readonly font: string,
  ) {
    const { canvas } = context;
    this.three = new WebGLRenderer({ canvas, context, depth: false });
    this.three.sortObjects = false;
    this.three.info.autoReset = false;
    // The backdrop covers the whole canvas, and every layer stays where it is.
    this.three.autoClear = false;
    this.scene.matrixWorldAutoUpdate = false;
    const { pieces, sprites, labels, backGlows, frontGlows } = this.batches;
    const lit = { ...this.lightBuffer.uniforms, ...this.backdropTexture.uniforms, atlas: this.atlas };
    const grid = new PlaneGeometry(2, 2, BACKDROP_CELLS.across, BACKDROP_CELLS.down);
    this.slateLayer = createLayer(grid, backdropShader, 'replace', lit);
    this.paperLayers = [
      createLayer(grid, `#define PAPER\n${backdropShader}`, 'replace', lit),
      createLayer(createQuads(CLOUDS_AND_MOTES), airShader, 'cover', lit),
    ];
    this.batchLayers = [
      createLayer(backGlows.createGeometry(), glowShader, 'screen', lit),
      createLayer(pieces.createGeometry(), pieceShader, 'cover', lit),
      createLayer(sprites.createGeometry(), spriteShader, 'cover', lit),
      createLayer(frontGlows.createGeometry(), glowShader, 'screen', lit),
      createLayer(labels.createGeometry(), spriteShader, 'cover', lit),
    ];
    this.scene.add(this.slateLayer, ...this.paperLayers, ...this.batchLayers);
    setFirstProvokingVertex(context);
    canvas.addEventListener('webglcontextrestored', () => {
      setFirstProvokingVertex(context);
      this.backdropTexture.invalidate();
      // A crash of the GPU process also wipes the 2D canvas from which the atlas would be uploaded again.
      if (this.wanted) void this.load(this.wanted);
      this.onStale();
    });
  }

  /** The draw calls in the latest frame. */
  get drawCalls(): number {
    return this.three.info.render.calls;
  }

  /** Sets the canvas's width in device pixels. Its height follows from the field's proportions. */
  resize(pixels: number): void {
    const width = Math.max(4, Math.round(pixels));
    const height = Math.round((width * FIELD.height) / FIELD.width);
    this.three.setSize(width, height, false);
    this.lightBuffer.resize(width, height);
    this.backdropTexture.resize(width, height);
    this.onStale();
  }

  /** Puts a set of sprites in the atlas, in place of the last. */
  async load(sprites: Art['sprites']): Promise<void> {
    this.wanted = sprites;
    const { texture, cells } = await buildAtlas({ sprites, font: this.font });
    if (sprites !== this.wanted) return;
    this.atlas.value?.dispose();
    this.atlas.value = texture;
    this.batches.cells = cells;
    this.loaded = sprites;
    this.onStale();
  }

  /** Draws one frame. Until a picture's sprites have loaded, the last frame stays. */
  draw({ sprites, backdrop, framing, clock = 0, paint }: Picture): void {
    if (sprites !== this.wanted) void this.load(sprites);
    if (sprites !== this.loaded) return;
    const { three, batches, lightBuffer, look } = this;
    three.info.reset();
    this.backdropTexture.prepare(three, backdrop);
    paint(batches);
    const sizes = {
      pieceCount: batches.pieces.count,
      canvasWidth: three.domElement.width,
      bearings: lightBuffer.bearings,
    };
    this.lighting.update(this.chooser.choose(batches.flush()), { backdrop, framing, look, clock, ...sizes });
    this.chooseLayers(backdrop);
    lightBuffer.draw(three);
    drawLayers(three, this.scene, null);
    if (this.chooser.isFading) this.onStale();
  }

  private chooseLayers({ paper }: Backdrop): void {
    this.slateLayer.visible = !paper;
    for (const layer of this.paperLayers) layer.visible = !this.slateLayer.visible;
    for (const layer of this.batchLayers) layer.visible = !isEmpty(layer);
  }
}
