import { msg } from '../../i18n/translatable';
import { fetched } from '../services/fetched';
import { when } from '../services/when';
import type { Uses } from '../session/parts';
import type { CaptureParts } from './mouse-capture';
import type { InputParts } from './shortcuts';

/** Fetches what reads gamepads, once there is one. */
export function offerGamepads(parts: InputParts): void {
  const load = async (): Promise<void> => (await fetched(import('./gamepad'))).listenToGamepads(parts);
  const attempt = (): void => void parts.notices.attempt('gamepad', msg('The gamepad cannot be used'), load);
  addEventListener('gamepadconnected', attempt, { once: true });
}

/** Fetches what captures the mouse, once the player has asked for that and has chosen a game that allows it. */
export function offerMouseCapture(canvas: HTMLCanvasElement, parts: CaptureParts & Uses<'notices'>): void {
  const load = async (): Promise<void> =>
    (await fetched(import('./mouse-capture'))).captureMouse(canvas, parts);
  when(
    () => parts.preferences.settings.value.capturesMouse && parts.screens.game.canCaptureMouse,
    () => void parts.notices.attempt('capture', msg('The mouse cannot be captured'), load),
  );
}
