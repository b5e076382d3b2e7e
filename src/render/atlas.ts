import { CanvasTexture, LinearMipmapLinearFilter, type Texture } from 'three';

/** A picture's size in field pixels, and its edges in the atlas as shares of the atlas's size. */
export interface Cell {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The pictures and the lettering that a game draws with. */
export interface Art {
  /** Addresses of SVG files by name. A file's width and height are its size on the field. */
  readonly sprites: Readonly<Record<string, string>>;
  /** A CSS font family, for labels. */
  readonly font: string;
}

/** Every picture and character on one texture, so that they are drawn in one call. */
export interface Atlas {
  readonly texture: Texture;
  readonly cells: ReadonlyMap<string, Cell>;
}

interface Stamp {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  draw(context: CanvasRenderingContext2D): void;
}

/** The font size at which characters are kept. */
export const CHARACTER_SIZE = 24;
/** The room on each side of a character for its outline. */
export const CHARACTER_MARGIN = 3;

/** All that a label can hold: a score, with its digits grouped as in any country. */
export const CHARACTERS = "0123456789+×,.'’\u00A0\u202F";
/** A dark outline, then a white one that thickens the font's hairlines. */
const CHARACTER_STROKES = [
  [4.2, '#000'],
  [0.9, '#fff'],
];
/** Texels to a field pixel: enough for a zoomed view on a dense display. */
const DENSITY = 4;
const ATLAS_SIDE = 384;
const GUTTER = 3;

/** Loads a picture, ready to draw. */
export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** A canvas to draw on in code. */
export function createSketch(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('The browser refused a 2D canvas.');
  return context;
}

/** Draws a game's art onto one texture. */
export async function buildAtlas({ sprites, font }: Art): Promise<Atlas> {
  const context = createSketch(ATLAS_SIDE * DENSITY, ATLAS_SIDE * DENSITY);
  const style = `700 ${CHARACTER_SIZE}px ${font}`;
  const [pictures] = await Promise.all([
    Promise.all(Object.entries(sprites).map(([name, address]) => pictureStamp(name, address))),
    // The next font in the family will do, if the first cannot be fetched.
    document.fonts.load(style, CHARACTERS).catch(() => []),
  ]);
  context.font = style;
  const stamps = [...pictures, ...[...CHARACTERS].map((character) => characterStamp(context, character))];
  const cells = packShelves(context, stamps);
  const texture = new CanvasTexture(context.canvas);
  Object.assign(texture, { flipY: false, premultiplyAlpha: true, minFilter: LinearMipmapLinearFilter });
  return { texture, cells };
}

async function pictureStamp(name: string, address: string): Promise<Stamp> {
  const image = await loadImage(address);
  const { width, height } = image;
  return { name, width, height, draw: (context) => context.drawImage(image, 0, 0, width, height) };
}

function characterStamp(measurer: CanvasRenderingContext2D, character: string): Stamp {
  const draw = (context: CanvasRenderingContext2D): void => {
    for (const [lineWidth, strokeStyle] of CHARACTER_STROKES) {
      Object.assign(context, { lineWidth, strokeStyle, lineJoin: 'round', fillStyle: '#fff' });
      context.strokeText(character, CHARACTER_MARGIN, CHARACTER_SIZE);
    }
    context.fillText(character, CHARACTER_MARGIN, CHARACTER_SIZE);
  };
  const width = measurer.measureText(character).width + 2 * CHARACTER_MARGIN;
  return { name: character, width, height: CHARACTER_SIZE * 1.35, draw };
}

function packShelves(context: CanvasRenderingContext2D, stamps: readonly Stamp[]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  let x = GUTTER;
  let y = GUTTER;
  let nextShelf = GUTTER;
  for (const { name, width, height, draw } of stamps.toSorted((a, b) => b.height - a.height)) {
    if (x + width + GUTTER > ATLAS_SIDE) {
      x = GUTTER;
      y = nextShelf;
    }
    nextShelf = Math.max(nextShelf, y + height + GUTTER);
    if (nextShelf > ATLAS_SIDE) throw new RangeError(`The atlas has no room for "${name}".`);
    context.setTransform(DENSITY, 0, 0, DENSITY, x * DENSITY, y * DENSITY);
    draw(context);
    const left = x / ATLAS_SIDE;
    const top = y / ATLAS_SIDE;
    const right = left + width / ATLAS_SIDE;
    const bottom = top + height / ATLAS_SIDE;
    cells.set(name, { width, height, left, top, right, bottom });
    x += Math.ceil(width) + GUTTER;
  }
  return cells;
}
