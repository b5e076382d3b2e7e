import { signal } from '@preact/signals';
import type { Renderer } from '../render/renderer';
import type { Shell } from './shell';
import { LONGEST_FRAME_SECONDS, TickClock } from './tick-clock';

/** What the latest frame cost. */
export interface FrameCost {
  /** From the start of the frame before. */
  readonly frameMilliseconds: number;
  /** The average of the frame's ticks, or null if it had none. */
  readonly tickMilliseconds: number | null;
  readonly drawCalls: number;
}

/** Runs the ticks that are due and draws the picture, once for each frame of the display. */
export class Loop {
  /** The debug panel's pause. The picture stays live, and commands are still obeyed. */
  isFrozen = false;
  timeScale = 1;
  readonly cost = signal<FrameCost>({ frameMilliseconds: 0, tickMilliseconds: null, drawCalls: 0 });
  private readonly clock = new TickClock();
  private lastTime: number | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly renderer: Renderer,
  ) {}

  /** Starts the frames. */
  start(): void {
    const onFrame = (time: number): void => {
      requestAnimationFrame(onFrame);
      this.frame(time - (this.lastTime ?? time));
      this.lastTime = time;
    };
    requestAnimationFrame(onFrame);
  }

  private frame(frameMilliseconds: number): void {
    const match = this.shell.match.value;
    const realSeconds = Math.min(frameMilliseconds / 1000, LONGEST_FRAME_SECONDS);
    const seconds = this.isFrozen ? 0 : realSeconds * this.timeScale;
    const ticks = this.clock.take(seconds);
    const before = performance.now();
    for (let tick = 0; tick < ticks; tick++) match.tick();
    const tickMilliseconds = ticks > 0 ? (performance.now() - before) / ticks : null;

    match.animate(this.isFrozen ? realSeconds : seconds);
    const blend = this.isFrozen ? 1 : this.clock.blend;
    this.renderer.draw({
      backdrop: match.backdrop,
      framing: match.framing,
      paint: (painter) => match.paint(painter, blend),
    });
    this.shell.refresh();
    this.cost.value = { frameMilliseconds, tickMilliseconds, drawCalls: this.renderer.drawCalls };
  }
}
