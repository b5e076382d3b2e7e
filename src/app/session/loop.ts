import { effect, signal, untracked } from '@preact/signals';
import type { Picture, Renderer } from '../../render/renderer';
import { pictureOf } from '../contracts/page-game';
import { withRenderingDeferred } from './defer-rendering';
import type { Display } from './display';
import type { Uses } from './parts';
import type { ScreenStack } from './screen-stack';
import { LONGEST_FRAME_SECONDS, TickClock } from './tick-clock';

/** What the latest frame cost. */
export interface FrameCost {
  /** From the start of the frame before. */
  readonly frameMilliseconds: number;
  /** The average of the frame's ticks, or null if it had none. */
  readonly tickMilliseconds: number | null;
  readonly drawCalls: number;
}

/** Runs the ticks that are due and draws the picture. While nothing moves, it asks for no frames at all. */
export class Loop {
  /** The lab's pause. The picture stays live, and commands are still obeyed. */
  isFrozen = false;
  timeScale = 1;
  readonly cost = signal<FrameCost>({ frameMilliseconds: 0, tickMilliseconds: null, drawCalls: 0 });
  private readonly clock = new TickClock();
  /** Null after a rest, so that the time spent resting is not played. */
  private lastTime: number | null = null;
  private isFrameDue = false;

  constructor(
    private readonly parts: Uses<'screens' | 'driver' | 'isLabOpen'>,
    private readonly renderer: Renderer,
    private readonly display: Display,
  ) {
    renderer.onStale = () => this.wake();
    effect(() => {
      // Reading these wakes the loop whenever one of them changes.
      void [parts.screens.match.value, parts.isLabOpen.value, editorsPicture(parts.screens)];
      if (!parts.driver.isRunning.value) this.lastTime = null;
      untracked(() => this.wake());
    });
  }

  private wake(): void {
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    requestAnimationFrame((time) => {
      const milliseconds = time - (this.lastTime ?? time);
      this.isFrameDue = false;
      this.lastTime = time;
      if (milliseconds > 0) this.display.observeFrame(milliseconds);
      withRenderingDeferred(() => this.frame(milliseconds));
      if (this.parts.driver.isAnimated || this.parts.isLabOpen.value) this.wake();
      else this.lastTime = null;
    });
  }

  private frame(frameMilliseconds: number): void {
    const { parts, renderer, clock } = this;
    const realSeconds = Math.min(frameMilliseconds / 1000, LONGEST_FRAME_SECONDS);
    const seconds = realSeconds * this.timeScale;
    const before = performance.now();
    const ticks = this.isFrozen ? 0 : clock.run(seconds, parts.driver);
    const tickMilliseconds = ticks > 0 ? (performance.now() - before) / ticks : null;

    parts.driver.countDown(realSeconds);
    const match = parts.screens.match.value;
    if (parts.driver.isAnimated) match.animate(this.isFrozen ? realSeconds : seconds);
    const blend = this.isFrozen ? 1 : clock.blend;
    renderer.draw(editorsPicture(parts.screens) ?? pictureOf(parts.screens.game, match, blend));
    parts.screens.refresh();
    this.cost.value = { frameMilliseconds, tickMilliseconds, drawCalls: renderer.drawCalls };
  }
}

function editorsPicture(screens: ScreenStack): Picture | undefined {
  return screens.isEditing.value ? screens.editor.value?.picture.value : undefined;
}
