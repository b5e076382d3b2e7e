import type { Shell } from '../shell';

/** A letter that does something on any screen. */
export interface Shortcut {
  readonly key: string;
  readonly label: string;
  run(shell: Shell): void;
}

/** The shortcuts, as the help lists them. */
export const SHORTCUTS: readonly Shortcut[] = [
  { key: 'p', label: 'Pause', run: togglePause },
  { key: 'm', label: 'Music', run: (shell) => shell.speaker.toggleMusic() },
  { key: 'n', label: 'Next track', run: playNextTrack },
  { key: 'f', label: 'Fullscreen', run: toggleFullscreen },
  {
    key: 'h',
    label: 'Help',
    run: (shell) =>
      shell.stage.menus.value.at(-1) === 'help' ? shell.stage.back() : shell.stage.open('help'),
  },
  {
    key: '`',
    label: 'Debug panel',
    run({ isDebugOpen }) {
      isDebugOpen.value = !isDebugOpen.value;
    },
  },
];

/** Switches between the editor and a trial of its board. */
const TRIAL_KEY = 't';
const TRACK_NOTICE_SECONDS = 2;

/** Runs the shortcut or the cheat for a character, and gives whether there is one. */
export function runShortcut(character: string, shell: Shell): boolean {
  const workshop = shell.stage.workshop.value;
  if (workshop && character === TRIAL_KEY) {
    workshop.toggle();
    return true;
  }
  const shortcut = SHORTCUTS.find(({ key }) => key === character);
  const aid = shell.stage.isInPlay.value
    ? shell.stage.readings.aids.value.find(({ key }) => key === character)
    : undefined;
  shortcut?.run(shell);
  if (aid) shell.stage.useAid(aid.label);
  if (shortcut ?? aid) return true;
  const cheat = shell.game.cheats.find(({ keys }) => [...keys].includes(character));
  if (!cheat || (cheat.needsPlay && !shell.stage.isInPlay.value)) return false;
  const command = cheat.command(character);
  return cheat.wipesRun ? shell.runs.sendUndoable(command, cheat.label) : shell.stage.send(command);
}

/** Pauses, or resumes if the pause screen is in view. */
export function togglePause(shell: Shell): void {
  if (shell.stage.menus.value.at(-1) === 'pause') shell.stage.back();
  else shell.pause();
}

/** Backs out of one thing: work in hand, a message, a menu, a replay, or play itself. */
export function goBack(shell: Shell): void {
  const notice = shell.notices.shown.value.findLast(({ seconds }) => seconds === undefined);
  if (shell.tasks.current.value) shell.tasks.cancel();
  else if (notice) shell.notices.dismiss(notice.topic);
  else if (shell.stage.menus.value.length > 0) shell.stage.back();
  else if (shell.stage.projection.value) shell.stage.endProjection();
  else shell.pause();
}

/** Goes on to the next track, and shows its name. */
export function playNextTrack({ speaker, notices }: Shell): void {
  speaker.nextTrack();
  notices.post({
    topic: 'track',
    tone: 'note',
    heading: speaker.trackName,
    details: [],
    seconds: TRACK_NOTICE_SECONDS,
  });
}

/** Enters or leaves fullscreen, where the browser allows it. */
export function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}
