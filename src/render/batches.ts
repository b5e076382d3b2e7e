import { type Arc, axisOf, ownHalfSize, type Shape } from '../rules/shapes';
import { addScaled, turn, type Vector } from '../rules/vector';
import { type Cell, CHARACTER_MARGIN, CHARACTER_SIZE } from './atlas';
import {
  type Colour,
  type Glow,
  type Label,
  type Light,
  MARKS,
  type Painter,
  type Piece,
  type Sprite,
  UNSEEN,
} from './painter';
import { QuadBatch } from './quad-batch';

const WHITE: Colour = [1, 1, 1];
/** The outline of a label. */
const INK: Colour = [0.03, 0.02, 0.09];
/** An arc's corners are all but square, so that a row of them is one band. */
const CORNER_RADII = { box: 4, arc: 0.8 };
/** The shaders take a piece with no straight side for a circle, so a corner is at most this share of a side. */
const WIDEST_CORNER = 0.4;
/** How far, in pixels, an arc may stray from the boxes that cast its shadow. */
const ARC_TOLERANCE = 1.5;
const SPRITE_ATTRIBUTES = ['bounds', 'cell', 'tint', 'pose'];
/** The numbers by which the shader knows the shapes of a glow. */
const FORMS = { halo: 0, dot: 1, ring: 2, shard: 3 };

/** The painter that packs a frame into the attributes that the shaders read. */
export class Batches implements Painter {
  readonly pieces = new QuadBatch(['bounds', 'surface', 'detail', 'pose']);
  readonly sprites = new QuadBatch(SPRITE_ATTRIBUTES);
  readonly labels = new QuadBatch(SPRITE_ATTRIBUTES);
  readonly backGlows = new QuadBatch(['bounds', 'tint', 'pose']);
  readonly frontGlows = new QuadBatch(['bounds', 'tint', 'pose']);
  /** Where each picture is in the atlas. */
  cells: ReadonlyMap<string, Cell> = new Map();
  private lights: Light[] = [];

  light(light: Light): void {
    this.lights.push(light);
  }

  piece({ at, shape, finish, scale = 1, flash = 0, wear = 0, opacity = 1 }: Piece): void {
    const half = shape.kind === 'arc' ? { x: shape.width / 2, y: shape.height / 2 } : ownHalfSize(shape);
    const axis = axisOf(shape);
    const angle = axis.x === 1 ? 0 : Math.atan2(axis.y, axis.x);
    this.pieces.put(at.x, at.y, half.x * scale, half.y * scale);
    this.pieces.put(finish.colour[0], finish.colour[1], finish.colour[2], finish.gloss);
    this.pieces.put(cornerRadius(shape) * scale, finish.mark, flash, scale);
    this.pieces.put(angle, shape.kind === 'arc' ? shape.bend * scale : 0, wear, opacity);
    if (shape.kind === 'arc' && finish.mark !== MARKS.shadowless) this.castArc(at, shape, scale, flash);
  }

  sprite({
    name,
    at,
    size = 1,
    scale,
    angle = 0,
    opacity = 1,
    tint = WHITE,
    shine = 0,
    isOnTop,
  }: Sprite): void {
    const batch = isOnTop ? this.labels : this.sprites;
    stamp(batch, this.cell(name), at, scale ?? { x: size, y: size }, tint, opacity);
    batch.put(angle, shine, 0, 0);
  }

  readonly halo = (glow: Glow): void => this.glow(FORMS.halo, glow);
  readonly backlight = (glow: Glow): void => this.glow(FORMS.halo, glow, true);
  readonly dot = (glow: Glow): void => this.glow(FORMS.dot, glow);
  readonly ring = (glow: Glow): void => this.glow(FORMS.ring, glow);
  readonly shard = (glow: Glow): void => this.glow(FORMS.shard, glow);

  label({ text, at, size, colour, opacity = 1 }: Label): void {
    const scale = size / CHARACTER_SIZE;
    const cells = [...text].map((character) => this.cell(character));
    const advance = (cell: Cell): number => (cell.width - 2 * CHARACTER_MARGIN) * scale;
    const left = at.x - cells.reduce((width, cell) => width + advance(cell), 0) / 2;
    // Every outline goes down first, so that none covers its neighbour's fill. It fades first, or it would muddy the fill.
    for (const isFill of [false, true]) {
      let x = left;
      for (const cell of cells) {
        const centre = { x: x + advance(cell) / 2, y: at.y };
        stamp(
          this.labels,
          cell,
          centre,
          { x: scale, y: scale },
          isFill ? colour : INK,
          isFill ? opacity : opacity ** 2,
        );
        this.labels.put(0, 1, Number(isFill), 0);
        x += advance(cell);
      }
    }
  }

  /** Ends the frame, and gives its lights. */
  flush(): Light[] {
    const { pieces, sprites, labels, backGlows, frontGlows, lights } = this;
    for (const batch of [pieces, sprites, labels, backGlows, frontGlows]) batch.flush();
    this.lights = [];
    return lights;
  }

  /** An arc's shadow is that of a row of unseen boxes, which meet at their outer corners. */
  private castArc(at: Vector, arc: Arc, scale: number, flash: number): void {
    const { width, height, axis, bend } = arc;
    const radius = Math.abs(bend);
    const count = Math.ceil(width / Math.sqrt(8 * radius * ARC_TOLERANCE));
    const length = (width / count) * (1 + height / 2 / radius);
    for (let part = 0; part < count; part++) {
      const angle = (((part + 0.5) / count - 0.5) * width) / bend;
      const by = { x: Math.cos(angle), y: Math.sin(angle) };
      const centre = addScaled(at, turn({ x: by.y, y: 1 - by.x }, axis), bend * scale);
      const shape = { kind: 'box', width: length, height, axis: turn(axis, by) } as const;
      this.piece({ at: centre, shape, finish: UNSEEN, scale, flash });
    }
  }

  private glow(form: number, glow: Glow, isBehind = glow.behind): void {
    const { at, radius, colour, opacity = 1, stretch = 1, angle = 0 } = glow;
    const batch = isBehind ? this.backGlows : this.frontGlows;
    batch.put(at.x, at.y, radius * stretch, radius);
    batch.put(colour[0], colour[1], colour[2], opacity);
    batch.put(angle, form, 0, 0);
  }

  private cell(name: string): Cell {
    const cell = this.cells.get(name);
    if (!cell) throw new RangeError(`The atlas has no picture named "${name}".`);
    return cell;
  }
}

function cornerRadius(shape: Shape): number {
  if (shape.kind === 'circle') return shape.radius;
  return Math.min(CORNER_RADII[shape.kind], WIDEST_CORNER * Math.min(shape.width, shape.height));
}

function stamp(batch: QuadBatch, cell: Cell, at: Vector, scale: Vector, tint: Colour, opacity: number): void {
  batch.put(at.x, at.y, (cell.width * scale.x) / 2, (cell.height * scale.y) / 2);
  batch.put(cell.left, cell.top, cell.right, cell.bottom);
  batch.put(tint[0], tint[1], tint[2], opacity);
}
