// These functions are sent to the page as text, so each holds all that it uses.

/** What a stretch of play was like. */
export interface Smoothness {
  /** The milliseconds of each task that took over 50. */
  readonly longTasks: readonly number[];
  readonly frames: number;
  readonly lateFrames: number;
  /** How many notes were started. */
  readonly notes: number;
}

/** Makes WebGL draw nothing. With no GPU, shading pixels would take more time than all the rest. */
export function stubDrawing(): void {
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    Object.assign(WebGL2RenderingContext.prototype, { [name]: () => {} });
  }
}

/**
 * Waits for the uploads of loading, as the first drawn frame would. With the draws stubbed they stay queued until something on the
 * page changes, and the first shot would be charged for them.
 */
export function finishUploads(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext('webgl2');
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Watches the page from the next press of the pointer. */
export async function watchSmoothness(milliseconds: number): Promise<Smoothness> {
  /** One and a half frames at 60 Hz. */
  const LATE_MILLISECONDS = 25;
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const seen = { longTasks: [] as number[], frames: 0, lateFrames: 0, notes: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    seen.notes += 1;
    start.apply(this, times);
  };
  let pressedAt = Number.POSITIVE_INFINITY;
  addEventListener('pointerdown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true, once: true });
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      if (startTime + duration > pressedAt) seen.longTasks.push(duration);
  }).observe({ type: 'longtask' });
  for (let last = await nextFrame(); last < pressedAt + milliseconds; ) {
    const time = await nextFrame();
    if (time > pressedAt) seen.frames += 1;
    if (time > pressedAt && time - last > LATE_MILLISECONDS) seen.lateFrames += 1;
    last = time;
  }
  return seen;
}
