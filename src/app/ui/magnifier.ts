import type { ReadonlySignal } from '@preact/signals';
import { clamp, type Vector } from '../../rules/vector';
import type { Uses } from '../session/parts';
import './magnifier.css';

/** Its width, in CSS pixels. */
const SIZE = 112;
const MAGNIFICATION = 1.3;

/** While a finger aims on the field, shows what it covers. `frames` changes just after each is drawn. */
export function magnifyUnderFinger(
  field: HTMLCanvasElement,
  frames: ReadonlySignal<unknown>,
  { screens }: Uses<'screens'>,
): void {
  const lens = Object.assign(document.createElement('canvas'), { className: 'magnifier' });
  let finger: Vector | null = null;
  const follow = ({ pointerType, x, y }: PointerEvent): void => {
    finger = pointerType === 'touch' ? { x, y } : null;
  };
  field.addEventListener('pointerdown', follow);
  field.addEventListener('pointermove', follow);
  field.addEventListener('pointerup', () => {
    finger = null;
  });
  // A WebGL canvas can be read only in the task that drew it.
  frames.subscribe(() => {
    if (!finger || !screens.match.peek().isAboutToFire) return lens.remove();
    copyAround(finger, field, lens);
    const { x, y } = placeOffField(finger, field.getBoundingClientRect());
    lens.style.cssText = `width: ${SIZE}px; left: ${x}px; top: ${y}px`;
    if (!lens.isConnected) document.body.append(lens);
  });
}

function copyAround({ x, y }: Vector, field: HTMLCanvasElement, lens: HTMLCanvasElement): void {
  const { left, top, width } = field.getBoundingClientRect();
  const density = field.width / width;
  const side = Math.round((SIZE / MAGNIFICATION) * density);
  // Setting its size also clears it.
  Object.assign(lens, { width: side, height: side });
  lens.getContext('2d')?.drawImage(field, side / 2 - (x - left) * density, side / 2 - (y - top) * density);
}

/** It keeps off the field, where it would hide the guide: above it on an upright screen, and otherwise to one side. */
function placeOffField(finger: Vector, { left, right, top }: DOMRect): Vector {
  const radius = SIZE / 2;
  const side = finger.x < (left + right) / 2 ? left - radius : right + radius;
  const x = top > left ? finger.x : side;
  return { x: clamp(x, radius, innerWidth - radius), y: Math.max(radius, top - radius) };
}
