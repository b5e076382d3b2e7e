import type { Renderer } from '../render/renderer';

/** Keeps one canvas pixel to each device pixel, as the window is resized, zoomed or moved between displays. */
export function fitCanvas(canvas: HTMLCanvasElement, renderer: Renderer): void {
  const fit = (): void => renderer.resize(canvas.getBoundingClientRect().width * devicePixelRatio);
  const watchDensity = (): void => {
    const onChange = (): void => {
      fit();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  };
  new ResizeObserver(fit).observe(canvas);
  watchDensity();
  fit();
}
