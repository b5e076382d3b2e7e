import type { Shape } from '../rules/shapes';
import type { Vector } from '../rules/vector';

/** Red, green and blue. For surfaces and lights it is linear and may pass 1; for glows it is as shown. */
export type Colour = readonly [number, number, number];

/** A lamp. `ShadowChooser` says which cast shadows. */
export interface Light {
  readonly at: Vector;
  /** 1 is an ordinary ball. */
  readonly strength: number;
  /** From 0 for the backdrop's own lamp colour to 1 for fire. */
  readonly heat: number;
  /** How wide the pool is: 1 for an ordinary ball. */
  readonly spread: number;
  /** Takes the place of the backdrop's lamp colours and of `heat`. */
  readonly colour?: Colour;
  /** The distance at which the pool has died away, where that is not the look's reach times `spread`. */
  readonly reach?: number;
  /** Names a lasting light from frame to frame. Its shadows fade in and out, and follow lines of sight however crowded the field. */
  readonly id?: number;
  readonly isShadowless?: boolean;
}

/**
 * The signs that tell pieces apart without colour, by the numbers that the shader knows them by. An `unseen`
 * piece is only its shadow, and a `shadowless` one has none. Add 1 to 9 to `dots` for a row of that many.
 */
export const MARKS = { none: 0, star: 1, plus: 2, slot: 3, unseen: 4, shadowless: 5, dots: 10 } as const;

/** What a piece is made of. */
export interface Finish {
  readonly colour: Colour;
  /** From `MARKS`. */
  readonly mark: number;
  /** From 0 for dull metal to 1 for glass. */
  readonly gloss: number;
}

/** The finish of a piece that is only its shadow. */
export const UNSEEN: Finish = { colour: [0, 0, 0], mark: MARKS.unseen, gloss: 0 };

/** A shaded solid that casts a shadow. */
export interface Piece {
  readonly at: Vector;
  readonly shape: Shape;
  readonly finish: Finish;
  readonly scale?: number;
  /** From 0, the default, to 1, where it is white-hot and casts no shadow. */
  readonly flash?: number;
  /** From 0, the default, to 1, where it is cracked all over. */
  readonly wear?: number;
  /** 1 by default. Its shadow is whole however faint it is. */
  readonly opacity?: number;
}

/** A picture from the atlas, centred on a point. Later ones cover earlier ones. */
export interface Sprite {
  readonly name: string;
  readonly at: Vector;
  /** Multiplies the picture's own size. Use `scale` in its place to stretch or flip it. */
  readonly size?: number;
  readonly scale?: Vector;
  readonly angle?: number;
  readonly opacity?: number;
  /** Multiplies the picture's colours. */
  readonly tint?: Colour;
  /** From 0, where lamps light it, to 1, where it shines by itself. */
  readonly shine?: number;
  /** Whether it is drawn among the labels, where no glow washes it out. */
  readonly isOnTop?: boolean;
}

/** Light added to the picture. It never darkens and casts no shadow. */
export interface Glow {
  readonly at: Vector;
  readonly radius: number;
  readonly colour: Colour;
  readonly opacity?: number;
  /** Multiplies the radius in the direction of `angle`. */
  readonly stretch?: number;
  readonly angle?: number;
  /** Whether pieces and sprites cover it. */
  readonly behind?: boolean;
}

/** A line of digits and signs, centred on a point, with letters `size` pixels high. */
export interface Label {
  readonly text: string;
  readonly at: Vector;
  readonly size: number;
  readonly colour: Colour;
  readonly opacity?: number;
}

/** Takes the contents of one frame, in field pixels. Nothing is kept for the next. */
export interface Painter {
  light(light: Light): void;
  piece(piece: Piece): void;
  sprite(sprite: Sprite): void;
  /** A soft round glow. A `backlight` is one that pieces and sprites cover. */
  halo(glow: Glow): void;
  backlight(glow: Glow): void;
  dot(glow: Glow): void;
  ring(glow: Glow): void;
  shard(glow: Glow): void;
  label(label: Label): void;
}

/** The wall behind the field, and the colours of light on it. */
export interface Backdrop {
  /** The address of a field-sized picture whose opaque parts are gilded, or, with `paper`, of a paper-cut scene. */
  readonly pattern: string;
  /** The colours of a scene's farthest paper and of its shining parts. The ambient colours are then its sky. */
  readonly paper?: { readonly tint: Colour; readonly glow: Colour };
  readonly ambientTop: Colour;
  readonly ambientBottom: Colour;
  /** Lamplight close to the lamp. */
  readonly near: Colour;
  /** Lamplight far from the lamp. */
  readonly far: Colour;
}

/** The part of the field in view. */
export interface Framing {
  readonly centre: Vector;
  readonly zoom: number;
}
