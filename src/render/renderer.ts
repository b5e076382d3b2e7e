import { type IUniform, Scene, type Texture, WebGLRenderer, WebGLRenderTarget } from 'three';
import { FIELD } from '../rules/field';
import { type Art, buildAtlas } from './atlas';
import { BackdropTexture } from './backdrop-texture';
import { Batches } from './batches';
import { createLayer, fieldCamera, fieldQuad } from './layers';
import { DEFAULT_LOOK, Lighting, type Look, SHADOW_LIGHTS } from './lighting';
import type { Backdrop, Framing, Painter } from './painter';
import { setFirstProvokingVertex } from './provoking-vertex';
import backdropShader from './shaders/backdrop.glsl?raw';
import finShader from './shaders/fin.glsl?raw';
import glowShader from './shaders/glow.glsl?raw';
import pieceShader from './shaders/piece.glsl?raw';
import spriteShader from './shaders/sprite.glsl?raw';

/** Something to draw. */
export interface Picture {
  readonly sprites: Art['sprites'];
  readonly backdrop: Backdrop;
  readonly framing: Framing;
  /** Seconds, for the drift of clouds and motes. Without it they stand still. */
  readonly clock?: number;
  paint(painter: Painter): void;
}

/** Shadows are soft, so their buffer needs only half the picture's pixels each way, and no more than this. */
const WIDEST_SHADOW_BUFFER = 1024;
/** The backdrop reaches past the field, so that a shake shows no edge. */
const BACKDROP_MARGIN = 64;
/** With more pieces than this, shadows shorten, or a dense board would swallow the light. */
const CROWD = 50;

/** Draws the lit field in six calls, whatever is on it: shadows, backdrop, glows, pieces, sprites, glows. */
export class Renderer {
  look: Look = DEFAULT_LOOK;
  /** Called when the picture must be drawn again even though it has not changed. */
  onStale: () => void = () => {};
  private readonly three: WebGLRenderer;
  private readonly shadows = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly lighting = new Lighting(this.shadows.texture);
  private readonly backdropTexture = new BackdropTexture(() => this.onStale());
  private readonly camera = fieldCamera('screen');
  private readonly shadowCamera = fieldCamera('texture');
  private readonly scene = new Scene();
  private readonly shadowScene = new Scene();
  private readonly batches = new Batches();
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
    for (const scene of [this.scene, this.shadowScene]) scene.matrixWorldAutoUpdate = false;
    const { pieces, sprites, backGlows, frontGlows } = this.batches;
    const lit = this.lighting.uniforms;
    this.shadowScene.add(createLayer(pieces.createGeometry(SHADOW_LIGHTS), finShader, 'add', lit));
    this.scene.add(
      createLayer(fieldQuad(BACKDROP_MARGIN), backdropShader, 'replace', {
        ...lit,
        slate: { value: this.backdropTexture.texture },
      }),
      createLayer(backGlows.createGeometry(), glowShader, 'screen', lit),
      createLayer(pieces.createGeometry(), pieceShader, 'cover', lit),
      createLayer(sprites.createGeometry(), spriteShader, 'cover', { ...lit, atlas: this.atlas }),
      createLayer(frontGlows.createGeometry(), glowShader, 'screen', lit),
    );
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
    const heightFor = (across: number): number => Math.round((across * FIELD.height) / FIELD.width);
    const shadowWidth = Math.min(WIDEST_SHADOW_BUFFER, Math.round(width / 2));
    this.three.setSize(width, heightFor(width), false);
    this.shadows.setSize(shadowWidth, heightFor(shadowWidth));
    this.backdropTexture.resize(width, heightFor(width));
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
  draw({ sprites, backdrop, framing, paint }: Picture): void {
    if (sprites !== this.wanted) void this.load(sprites);
    if (sprites !== this.loaded) return;
    this.three.info.reset();
    this.backdropTexture.prepare(this.three, backdrop.pattern);
    paint(this.batches);
    const pixelSize = FIELD.width / (this.three.domElement.width * framing.zoom);
    const shortening = Math.min(1, Math.sqrt(CROWD / this.batches.pieces.count));
    this.lighting.update(this.batches.flush(), backdrop, this.look, shortening, pixelSize);
    this.camera.position.set(framing.centre.x, framing.centre.y, 0);
    this.camera.zoom = framing.zoom;
    this.camera.updateProjectionMatrix();

    this.three.setRenderTarget(this.shadows);
    this.three.clearColor();
    this.three.render(this.shadowScene, this.shadowCamera);
    this.three.setRenderTarget(null);
    this.three.render(this.scene, this.camera);
  }
}
