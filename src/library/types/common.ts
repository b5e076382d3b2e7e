// The files of this folder are the library's promise, and import nothing from outside it. Their imports end in `.js`
// because they ship as declarations, which Node's resolution has to follow.

/** A place on the field, which is 1024 by 768 pixels with y downwards; or a velocity, in pixels a tick. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One of several objects, told apart by `type`. */
export type Tagged<Fields> = {
  [Type in keyof Fields]: Readonly<{ type: Type } & Fields[Type]>;
}[keyof Fields];

/** Some or all of a game's physics settings, such as `{ gravity: 0.1 }`. */
export type Tuning = Readonly<Record<string, number | string>>;

/** Changes the tuning of a run, which is then unranked. */
export type TuneCommand = Tagged<{ tune: { changes: Tuning } }>;

/** What every game's state has. There are 60 ticks in a second. */
export interface BaseState {
  readonly status: 'playing' | 'won' | 'lost';
  readonly tick: number;
  readonly score: number;
}

/** Something that a ball met in a tick. `mover` is the ball's id, and `solid` that of the peg or block. */
export type Contact = { readonly mover: number; readonly at: Point } & (
  | { readonly kind: 'strike'; readonly solid: number; readonly normal: Point; readonly speed: number }
  | { readonly kind: 'wall'; readonly normal: Point; readonly speed: number }
  | { readonly kind: 'touch'; readonly sensor: string; readonly velocity: Point }
  | { readonly kind: 'exit'; readonly touching: readonly string[] }
);

/** What physics would report of one tick. A ball with no motion stays where it is. */
export interface Step {
  readonly motions?: readonly { readonly id: number; readonly at: Point; readonly velocity: Point }[];
  readonly contacts?: readonly Contact[];
}
