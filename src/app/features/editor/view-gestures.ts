import { between, distance, type Vector } from '../../../rules/vector';
import { arrowOf } from '../../input/chords';
import type { Viewport } from './viewport';

/** How many pixels of the wheel double the zoom. A trackpad's pinch comes as a finer wheel, with Ctrl. */
const DOUBLING_PIXELS = { wheel: 300, pinch: 70 };
/** The most that one event of the wheel counts for, and what one counts for that is in lines or pages. */
const NOTCH_PIXELS = 100;
const ZOOM_KEYS: Readonly<Record<string, 'in' | 'out'>> = { '+': 'in', '=': 'in', '-': 'out' };

/** Zooms and pans a viewport by fingers, a mouse's other buttons, the wheel and keys. Places are in view. */
export class ViewGestures {
  private readonly pointers = new Map<number, Vector>();

  constructor(private readonly viewport: Viewport) {}

  /** Notes where a pointer that may move the view is. */
  hold(id: number, at: Vector): void {
    this.pointers.set(id, at);
  }

  /** Forgets a pointer. */
  letGo(id: number): void {
    this.pointers.delete(id);
  }

  /** Pans with one held pointer, or pinches with two. Gives whether this one is held. */
  move(id: number, to: Vector): boolean {
    const from = this.pointers.get(id);
    if (!from) return false;
    const other = [...this.pointers].find(([each]) => each !== id)?.[1];
    this.hold(id, to);
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      this.viewport.transform(between(from, other, 0.5), between(to, other, 0.5), factor);
    } else this.viewport.transform(from, to);
    return true;
  }

  /** Zooms about the pointer, or pans for a sideways turn. */
  turnWheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent, at: Vector): void {
    const pixels = (delta: number): number =>
      Math.sign(delta) * (deltaMode ? NOTCH_PIXELS : Math.min(NOTCH_PIXELS, Math.abs(delta)));
    if (Math.abs(deltaX) > Math.abs(deltaY)) this.viewport.transform(at, { ...at, x: at.x - pixels(deltaX) });
    else
      this.viewport.transform(at, at, 2 ** (-pixels(deltaY) / DOUBLING_PIXELS[ctrlKey ? 'pinch' : 'wheel']));
  }

  /** Takes a key, and gives whether it was used. Zooming centres on `subject`. */
  key(chord: string, subject?: Vector | null): boolean {
    const way = ZOOM_KEYS[chord];
    const heading = chord.startsWith('mod+') ? arrowOf(chord.replace('mod+', ''), { x: 1, y: 1 }) : null;
    if (way) this.viewport.step(way, subject);
    else if (heading) this.viewport.pan(heading);
    else if (chord === 'home') this.viewport.reset();
    else return false;
    return true;
  }
}
