import { computed, effect, signal } from '@preact/signals';
import { msg } from '../../i18n/translatable';
import type { Renderer } from '../../render/renderer';
import type { Uses } from './parts';
import { pixelRatio, type Quality, QualityGovernor } from './quality';

const TOPIC = 'graphics';

/** Keeps the canvas at the right resolution, and sees the page through a lost WebGL context. */
export class Display {
  private readonly governor = new QualityGovernor();
  private readonly automatic = signal<Quality>(this.governor.quality);
  private readonly width = signal(0);
  private readonly density = signal(devicePixelRatio);

  constructor(
    canvas: HTMLCanvasElement,
    renderer: Renderer,
    private readonly parts: Uses<'preferences' | 'notices' | 'runs'>,
  ) {
    const measure = (): void => {
      this.width.value = canvas.getBoundingClientRect().width;
    };
    new ResizeObserver(measure).observe(canvas);
    measure();
    this.watchDensity();
    const pixels = computed(() => {
      const { quality } = parts.preferences.settings.value;
      return (
        this.width.value * pixelRatio(quality === 'auto' ? this.automatic.value : quality, this.density.value)
      );
    });
    effect(() => renderer.resize(pixels.value));

    canvas.addEventListener('webglcontextlost', () => {
      parts.runs.pause();
      const details = [
        msg('The run is safe. If the picture does not come back, reload the page and choose Continue.'),
      ];
      parts.notices.note(TOPIC, msg('The browser took the graphics away'), { details });
    });
    canvas.addEventListener('webglcontextrestored', () => parts.notices.dismiss(TOPIC));
  }

  /** Takes the length of a frame that followed straight on from another. */
  observeFrame(milliseconds: number): void {
    if (this.parts.preferences.settings.value.quality !== 'auto') return;
    this.governor.observe(milliseconds);
    this.automatic.value = this.governor.quality;
  }

  /** The density changes with the browser's zoom, and when the window moves to another display. */
  private watchDensity(): void {
    this.density.value = devicePixelRatio;
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => this.watchDensity(), { once: true });
  }
}
