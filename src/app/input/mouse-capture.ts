import { computed, effect } from '@preact/signals';
import { FIELD } from '../../rules/field';
import type { Uses } from '../session/parts';

/** The parts that decide whether the mouse is captured, and that its movement goes to. */
export type CaptureParts = Uses<'screens' | 'driver' | 'runs' | 'preferences' | 'bindings' | 'isLabOpen'>;

const FIRST = { capture: true };
/** Some browsers pass on the Escape that ended a capture, within this long after they have said that it has ended. */
const LATE_ESCAPE_MILLISECONDS = 250;

/** Captures the mouse during play, in a game that allows it and if the player has asked. Losing it pauses. */
export function captureMouse(canvas: HTMLCanvasElement, parts: CaptureParts): void {
  const { screens, preferences, bindings } = parts;
  const isWanted = computed(
    () =>
      preferences.settings.value.capturesMouse &&
      screens.game.canCaptureMouse === true &&
      screens.isInPlay.value &&
      !parts.isLabOpen.value &&
      bindings.device !== 'touch',
  );
  let isReleasing = false;
  let isEscapeDown = false;
  let lostAt = Number.NEGATIVE_INFINITY;

  const follow = (): void => {
    const isCaptured = document.pointerLockElement === canvas;
    // A capture that is taken while Escape is down ends as that repeats or comes up.
    if (isWanted.value && !isCaptured && !isEscapeDown) void request(canvas);
    if (isWanted.value || !isCaptured) return;
    isReleasing = true;
    document.exitPointerLock();
  };
  document.addEventListener('pointerlockchange', () => {
    const isLost = document.pointerLockElement !== canvas && !isReleasing;
    isReleasing = false;
    if (isLost) {
      lostAt = performance.now();
      parts.runs.pause();
    }
    follow();
  });
  const noteEscape = (event: KeyboardEvent): void => {
    isEscapeDown = event.key === 'Escape' && event.type === 'keydown';
    if (isEscapeDown && performance.now() - lostAt < LATE_ESCAPE_MILLISECONDS)
      event.stopImmediatePropagation();
    if (event.key === 'Escape' && !isEscapeDown) follow();
  };
  // After a refusal the plain mouse plays, and each click asks again.
  const askAgain = ({ target }: PointerEvent): void => {
    isEscapeDown = false;
    if (!(target instanceof Element && target.closest('button'))) follow();
  };
  addEventListener('keydown', noteEscape, FIRST);
  addEventListener('keyup', noteEscape, FIRST);
  addEventListener('pointerdown', askAgain, FIRST);
  slideWithMouse(canvas, parts);
  effect(follow);
}

async function request(canvas: HTMLCanvasElement): Promise<void> {
  try {
    await canvas.requestPointerLock();
  } catch {
    // A frame may lack permission, a browser may wait after Escape or want a click, and a phone has no such thing.
  }
}

/** At a sensitivity of 1, a captured mouse moves things as far as its cursor would have gone. */
function slideWithMouse(canvas: HTMLCanvasElement, { driver, preferences }: CaptureParts): void {
  /** What is left over of a pixel, so that slow movement adds up. */
  let remainder = 0;
  canvas.addEventListener('mousemove', ({ movementX }) => {
    if (document.pointerLockElement !== canvas) return;
    const scale = (preferences.settings.value.mouseSensitivity * FIELD.width) / canvas.clientWidth;
    const travel = remainder + movementX * scale;
    const pixels = Math.trunc(travel);
    remainder = travel - pixels;
    if (pixels) driver.act({ type: 'slide', pixels });
  });
}
