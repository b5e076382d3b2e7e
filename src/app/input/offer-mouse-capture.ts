import { effect, untracked } from '@preact/signals';
import { t } from '../../i18n/translate';
import { fetched } from '../services/fetched';
import type { Uses } from '../session/parts';
import type { CaptureParts } from './mouse-capture';

/** Fetches what captures the mouse, once the player has asked for that and has chosen a game that allows it. */
export function offerMouseCapture(canvas: HTMLCanvasElement, parts: CaptureParts & Uses<'notices'>): void {
  let isRequested = false;
  const load = async (): Promise<void> =>
    (await fetched(import('./mouse-capture'))).captureMouse(canvas, parts);
  effect(() => {
    if (isRequested || !parts.preferences.settings.value.capturesMouse || !parts.screens.game.canCaptureMouse)
      return;
    isRequested = true;
    untracked(() => void parts.notices.attempt('capture', t('The mouse cannot be captured'), load));
  });
}
