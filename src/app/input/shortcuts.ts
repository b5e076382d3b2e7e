import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import type { Menu } from '../session/screen-stack';

/** The parts that keys and gamepads work. */
export type InputParts = Uses<'screens' | 'driver' | 'runs' | 'notices' | 'speaker' | 'isLabOpen'>;

/** A letter that does something on any screen. */
export interface Shortcut {
  readonly key: string;
  readonly label: string;
  run(parts: InputParts): void;
}

/** The shortcuts, as the help lists them. */
export const SHORTCUTS: readonly Shortcut[] = [
  { key: 'p', label: 'Pause', run: togglePause },
  { key: 'm', label: 'Music', run: (parts) => parts.speaker.toggleMusic() },
  { key: 'n', label: 'Next track', run: playNextTrack },
  { key: 'f', label: 'Fullscreen', run: toggleFullscreen },
  {
    key: 'h',
    label: 'Help',
    run: (parts) => toggleMenu(parts, 'help'),
  },
  {
    key: '`',
    label: 'Physics lab',
    run({ isLabOpen }) {
      isLabOpen.value = !isLabOpen.value;
    },
  },
];

/** Switches between the editor and a trial of its board. */
const TRIAL_KEY = 't';
const ACTION_KEYS = { hint: 'c', rewind: 'z', difficulty: 'x' };
const TRACK_NOTICE_SECONDS = 2;

/** Runs the shortcut or the cheat for a character, and gives whether there is one. */
export function runShortcut(character: string, parts: InputParts): boolean {
  const editor = parts.screens.editor.value;
  if (editor && character === TRIAL_KEY) {
    editor.toggle();
    return true;
  }
  if (character === 'u' && parts.screens.hud.inventory.value) {
    toggleMenu(parts, 'inventory');
    return true;
  }
  const shortcut = SHORTCUTS.find(({ key }) => key === character);
  const action = parts.screens.hud.actions.value.find(
    ({ id, screens }) => ACTION_KEYS[id] === character && parts.screens.isShowing(screens),
  );
  shortcut?.run(parts);
  parts.driver.useAction(action);
  if (shortcut ?? action) return true;
  const cheat = parts.screens.game.cheats.find(({ keys }) => [...keys].includes(character));
  if (!cheat || (cheat.screens && !parts.screens.isShowing(cheat.screens))) return false;
  const command = cheat.command(character);
  return cheat.wipesRun ? parts.runs.sendUndoable(command, t(cheat.label)) : parts.driver.send(command);
}

function toggleMenu({ screens }: Uses<'screens'>, menu: Menu): void {
  if (screens.menu.value === menu) screens.back();
  else screens.open(menu);
}

/** Pauses or resumes a run or a replay. */
export function togglePause(parts: InputParts): void {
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
