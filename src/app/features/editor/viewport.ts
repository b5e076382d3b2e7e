import { computed, signal } from '@preact/signals';
import type { Framing } from '../../../render/painter';
import { FIELD } from '../../../rules/field';
import { add, addScaled, clamp, subtract, type Vector } from '../../../rules/vector';

/** How many times the board can be enlarged. */
export const MOST_ZOOM = 4;

/** Where a button or a key stops on the way in or out. */
const ZOOM_STOPS = [1, 1.5, 2, 3, MOST_ZOOM];
const MIDDLE: Vector = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** How far a button or a key pans, and how far inside the view a revealed place is. */
const PAN_STEP = 128;
const REVEAL_MARGIN = 48;

/** The part of the field that the editor shows. Places "in view" are in the pixels that the field has when it is all shown. */
export class Viewport {
  readonly framing = signal<Framing>({ centre: MIDDLE, zoom: 1 });
  readonly zoom = computed(() => this.framing.value.zoom);

  /** The place on the field that is shown at a place in view. */
  toField(inView: Vector): Vector {
    const { centre, zoom } = this.framing.value;
    return addScaled(centre, subtract(inView, MIDDLE), 1 / zoom);
  }

  /** The inverse of `toField`. */
  toView(at: Vector): Vector {
    const { centre, zoom } = this.framing.value;
    return addScaled(MIDDLE, subtract(at, centre), zoom);
  }

  /** Zooms by a factor, and takes what is in view at `from` to `to`. */
  transform(from: Vector, to: Vector, factor = 1): void {
    const zoom = clamp(this.zoom.value * factor, 1, MOST_ZOOM);
    this.frame(addScaled(this.toField(from), subtract(MIDDLE, to), 1 / zoom), zoom);
  }

  /** Zooms to the next stop, centred on a place on the field if one is given. */
  step(way: 'in' | 'out', subject?: Vector | null): void {
    const { centre, zoom } = this.framing.value;
    const stop =
      way === 'in' ? ZOOM_STOPS.find((each) => each > zoom) : ZOOM_STOPS.findLast((each) => each < zoom);
    if (stop) this.frame(subject ?? centre, stop);
  }

  /** Looks a step further along a unit vector. */
  pan(heading: Vector): void {
    this.transform(addScaled(MIDDLE, heading, PAN_STEP), MIDDLE);
  }

  /** Pans as little as brings a place on the field into view. */
  reveal(at: Vector): void {
    const shown = this.toView(at);
    this.transform(shown, {
      x: clamp(shown.x, REVEAL_MARGIN, FIELD.width - REVEAL_MARGIN),
      y: clamp(shown.y, REVEAL_MARGIN, FIELD.height - REVEAL_MARGIN),
    });
  }

  /** Shows the whole field. */
  reset(): void {
    this.frame(MIDDLE, 1);
  }

  private frame(wanted: Vector, zoom: number): void {
    const { x, y } = subtract(wanted, MIDDLE);
    const room = 1 - 1 / zoom;
    const within = (offset: number, half: number): number => clamp(offset, -half * room, half * room);
    this.framing.value = { centre: add(MIDDLE, { x: within(x, MIDDLE.x), y: within(y, MIDDLE.y) }), zoom };
  }
}
