import { type Control, TRIAL_KEY } from '../contracts/controls';
import type { Uses } from '../session/parts';
import type { Menu } from '../session/screen-stack';

/** The parts that keys and gamepads work. */
export type InputParts = Uses<
  'screens' | 'driver' | 'runs' | 'notices' | 'speaker' | 'isLabOpen' | 'bindings' | 'preferences'
>;

const SHORTCUTS: Readonly<Partial<Record<Control, (parts: InputParts) => void>>> = {
  inventory: (parts) => toggleMenu(parts, 'inventory'),
  pause: togglePause,
  music: (parts) => parts.speaker.toggleMusic(),
  nextTrack: playNextTrack,
  fullscreen: toggleFullscreen,
  help: (parts) => toggleMenu(parts, 'help'),
  lab({ isLabOpen }) {
    isLabOpen.value = !isLabOpen.value;
  },
};
const TRACK_NOTICE_SECONDS = 2;

/** Works the first of some controls that is a shortcut, or a button of the game's, with something to do now. Gives whether any was. */
export function runShortcut(controls: readonly Control[], parts: InputParts): boolean {
  const { screens, driver } = parts;
  return controls.some((control) => {
    if (control === 'inventory' && !screens.hud.inventory.value) return false;
    const action = screens.hud.actions.value.find(
      (each) => each.id === control && screens.isShowing(each.screens),
    );
    driver.useAction(action);
    SHORTCUTS[control]?.(parts);
    return action !== undefined || control in SHORTCUTS;
  });
}

/** Obeys a character that cannot be rebound, a cheat or the editor's, and gives whether it is one. */
export function runFixedKey(character: string, parts: InputParts): boolean {
  const editor = parts.screens.editor.value;
  if (editor && character === TRIAL_KEY) {
    editor.toggle();
    return true;
  }
  const cheat = parts.screens.game.cheats.find(({ keys }) => [...keys].includes(character));
  if (!cheat || (cheat.screens && !parts.screens.isShowing(cheat.screens))) return false;
  const command = cheat.command(character);
  return cheat.wipesRun ? parts.runs.sendUndoable(command, cheat.label) : parts.driver.send(command);
}

function toggleMenu({ screens }: Uses<'screens'>, menu: Menu): void {
  if (screens.menu.value === menu) screens.back();
  else screens.open(menu);
}

/** Pauses or resumes a run or a replay. */
function togglePause(parts: InputParts): void {
  const { screens } = parts;
  if (screens.front.value === 'pause') screens.back();
  else if (screens.front.value === 'replay') screens.playback.value?.toggle();
  else pauseRun(parts);
}

/** Opens the pause screen over a run that is not over, even from its splash screen or a summary. */
function pauseRun(parts: Uses<'screens' | 'runs'>): void {
  const front = parts.screens.front.value;
  if (front === 'splash' || front === 'summary') parts.screens.open('pause');
  else parts.runs.pause();
}

/** Backs out of one thing: work in hand, a message, a menu, a replay, or play itself. */
export function goBack(parts: Uses<'screens' | 'runs' | 'notices'>): void {
  const notice = parts.notices.shown.value.findLast(({ seconds }) => seconds === undefined);
  if (notice && parts.screens.front.value !== 'task') parts.notices.dismiss(notice.topic);
  else if (!parts.screens.closeOverlay()) pauseRun(parts);
}

/** Closes the top one of the screens that `ScreenStack.depth` counts. */
export function closeTopScreen(parts: Uses<'screens' | 'runs'>): void {
  const editor = parts.screens.editor.value;
  if (parts.screens.closeOverlay() || !editor) return;
  if (parts.screens.isEditing.value) parts.runs.showTitle();
  else editor.toggle();
}

/** Goes on to the next track, and shows its name. */
export function playNextTrack({ speaker, notices }: Uses<'speaker' | 'notices'>): void {
  speaker.nextTrack();
  notices.note('track', speaker.trackName, { seconds: TRACK_NOTICE_SECONDS });
}

/** Enters or leaves fullscreen, where the browser allows it. */
export function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}
