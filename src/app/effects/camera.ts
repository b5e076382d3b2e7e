import type { Framing } from '../../render/painter';
import { FIELD } from '../../rules/field';
import { between, clamp, type Vector } from '../../rules/vector';
import { approach } from './easing';

const MIDDLE: Vector = { x: FIELD.width / 2, y: FIELD.height / 2 };
const CLOSE_ZOOM = 2.1;
const ZOOM_IN_RATE = 4.5;
const ZOOM_OUT_RATE = 3.5;
const PAN_RATE = 8;
const SHAKE_DECAY_RATE = 9;

/** The view reaches at most this far above the field, which is as far as scenes are drawn. */
const MOST_HEADROOM = 384;
/** The view eases back briskly, and waits before it returns, so that it does not pump with each bounce. */
const HEADROOM = { outRate: 7, inRate: 3, homeRate: 10, holdSeconds: 0.9 };

/** The view of the field: closing in on a point, easing back for a high ball, and shaking. */
export class Camera {
  private subject = MIDDLE;
  /** From 0 for the whole field to 1 for the close view. */
  private closeness = 0;
  /** How far above the field the view reaches, then two stages on its way there, which smooth its start. */
  private headroom = { now: 0, next: 0, wanted: 0 };
  private heldSeconds = 0;
  private tremor = 0;
  private now = 0;

  /** What is in view. Its bottom edge never leaves the field's by more than a shake. */
  get framing(): Framing {
    const zoom = 1 + (CLOSE_ZOOM - 1) * this.closeness;
    const margin = { x: MIDDLE.x / zoom, y: MIDDLE.y / zoom };
    // The centre moves in step with the room that the zoom makes, so the subject drifts straight to it.
    const { x, y } = between(MIDDLE, this.subject, (1 - 1 / zoom) / (1 - 1 / CLOSE_ZOOM));
    const { now: headroom } = this.headroom;
    return {
      zoom: (zoom * FIELD.height) / (FIELD.height + headroom),
      centre: {
        x: clamp(x, margin.x, FIELD.width - margin.x) + this.tremor * Math.sin(this.now * 71),
        y:
          clamp(y, margin.y, FIELD.height - margin.y) -
          headroom / (2 * zoom) +
          this.tremor * Math.cos(this.now * 53),
      },
    };
  }

  /** The y of the top of the view, when it is not closed in. */
  get top(): number {
    return -this.headroom.now;
  }

  /** Moves towards a view that reaches `needed` pixels above the field. With null it goes home at once, ready for aiming. */
  easeBack(seconds: number, needed: number | null): void {
    const { now, next, wanted: held } = this.headroom;
    const asked = Math.min(MOST_HEADROOM, needed ?? 0);
    this.heldSeconds = asked > 0 ? 0 : this.heldSeconds + seconds;
    const wanted = needed === null || this.heldSeconds > HEADROOM.holdSeconds ? 0 : Math.max(held, asked);
    const rate = needed === null ? HEADROOM.homeRate : wanted > now ? HEADROOM.outRate : HEADROOM.inRate;
    this.headroom = {
      now: approach(now, next, rate, seconds),
      next: approach(next, wanted, rate, seconds),
      wanted,
    };
  }

  /** Starts a shake of this many pixels. */
  shake(pixels: number): void {
    this.tremor = Math.max(this.tremor, pixels);
  }

  /** Moves towards a close view of `subject`, or back to the whole field if there is none. */
  advance(seconds: number, subject: Vector | null): void {
    this.now += seconds;
    const share = this.closeness < 0.01 ? 1 : approach(0, 1, PAN_RATE, seconds);
    if (subject) this.subject = between(this.subject, subject, share);
    const rate = subject ? ZOOM_IN_RATE : ZOOM_OUT_RATE;
    this.closeness = approach(this.closeness, subject ? 1 : 0, rate, seconds);
    this.tremor = approach(this.tremor, 0, SHAKE_DECAY_RATE, seconds);
  }
}
