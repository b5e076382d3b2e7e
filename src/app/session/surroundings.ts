import { effect, signal } from '@preact/signals';
import type { Uses } from './parts';

/** The title's scene stops after this long with no input, and starts again with the next. */
const TITLE_REST_MILLISECONDS = 20_000;
/** A run that is left alone pauses, so that it does not tick its way to the limit on stored runs. */
const RUN_REST_MILLISECONDS = 5 * 60_000;
const INPUT_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'gamepadinput'];
/** Browsers differ on which of these allow sound to start. With a mouse it starts before the release that fires. */
const GESTURES = ['mousedown', 'pointerup', 'click', 'keydown', 'gamepadinput'];

/** Makes the page answer to what goes on around it: the tab, other tabs, the system, the language and the player's absence. */
export function watchSurroundings(
  parts: Uses<'screens' | 'driver' | 'runs' | 'saver' | 'preferences' | 'speaker' | 'languages' | 'bindings'>,
): void {
  // A screen's words name the player's controls, and suit the device.
  for (const source of [parts.languages.tag, parts.bindings.lastDevice, parts.preferences.settings])
    source.subscribe(() => parts.screens.refresh());
  watchVisibility(parts);
  watchMotionPreference(parts);
  watchForAbsence(parts);
  addEventListener('storage', () => parts.saver.reloadStored());
  for (const gesture of GESTURES) addEventListener(gesture, () => parts.speaker.wake(), { capture: true });
}

function watchVisibility({
  screens,
  runs,
  saver,
  speaker,
}: Uses<'screens' | 'runs' | 'saver' | 'speaker'>): void {
  const isVisible = signal(!document.hidden);
  document.addEventListener('visibilitychange', () => {
    isVisible.value = !document.hidden;
    if (document.hidden) runs.pause();
  });
  addEventListener('pagehide', () => saver.checkpoint());
  effect(() => {
    // The settings keep their sound, since volumes are set by ear.
    const menu = screens.menu.value;
    const isPaused = menu !== undefined && menu !== 'settings' && !screens.isOnTitle.value;
    speaker.isWanted.value = isVisible.value && !isPaused;
  });
}

function watchMotionPreference({ preferences }: Uses<'preferences'>): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = (): void => {
    preferences.systemPrefersStillness.value = query.matches;
  };
  query.addEventListener('change', follow);
  follow();
  effect(() => {
    document.documentElement.classList.toggle('still', preferences.prefersStillness.value);
  });
}

function watchForAbsence({ driver, runs }: Uses<'driver' | 'runs'>): void {
  let timers: ReturnType<typeof setTimeout>[] = [];

  const stir = (): void => {
    driver.setIdle(false);
    timers.forEach(clearTimeout);
    timers = [
      setTimeout(() => driver.setIdle(true), TITLE_REST_MILLISECONDS),
      setTimeout(() => runs.pause(), RUN_REST_MILLISECONDS),
    ];
  };
  for (const type of INPUT_EVENTS) addEventListener(type, stir, { capture: true, passive: true });
  stir();
}
