import { between, type Vector } from '../../rules/vector';

/** Something's place between ticks, then its earlier places, newest first. */
export type Trail = readonly [Vector, ...Vector[]];

/** Something that is followed, by its id. */
export interface Moving {
  readonly id: number;
  readonly at: Vector;
}

const TRAIL_TICKS = 14;

/** Where moving things have lately been, for trails and for drawing between ticks. */
export class Trails {
  private earlier = new Map<number, readonly Vector[]>();

  /** Notes their places just before a tick changes them, and forgets anything that is not among them. */
  remember(things: readonly Moving[]): void {
    this.earlier = new Map(
      things.map(({ id, at }) => [id, [at, ...(this.earlier.get(id) ?? []).slice(0, TRAIL_TICKS)]]),
    );
  }

  /** Forgets where something has been, because it has jumped. */
  forget(id: number): void {
    this.earlier.delete(id);
  }

  /** Something's place `blend` of the way through the last tick. */
  placeOf({ id, at }: Moving, blend: number): Vector {
    return between(this.earlier.get(id)?.[0] ?? at, at, blend);
  }

  /** Something's trail. */
  of(thing: Moving, blend: number): Trail {
    return [this.placeOf(thing, blend), ...(this.earlier.get(thing.id) ?? [])];
  }
}
