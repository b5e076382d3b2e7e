import type { JSX } from 'preact';
import { playNextTrack, toggleFullscreen } from '../input/shortcuts';
import { IconButton } from './buttons';
import type { ShellProps } from './screen';

/** The buttons beside the field. */
export function Toolbar({ shell }: ShellProps): JSX.Element {
  const { isMusicOn } = shell.preferences.settings.value;
  const workshop = shell.stage.workshop.value;
  return (
    <div class="toolbar">
      <IconButton icon="pause" label="Pause" onPress={() => shell.pause()} />
      <IconButton icon="restart" label="Restart" onPress={() => shell.runs.restart()} />
      <IconButton
        icon={isMusicOn ? 'music' : 'musicOff'}
        label="Music"
        isOn={isMusicOn}
        onPress={() => shell.speaker.toggleMusic()}
      />
      <IconButton icon="next" label="Next track" onPress={() => playNextTrack(shell)} />
      {document.fullscreenEnabled && (
        <IconButton icon="fullscreen" label="Fullscreen" onPress={toggleFullscreen} />
      )}
      {workshop ? (
        <IconButton icon="edit" label="Back to editing (T)" onPress={() => workshop.toggle()} />
      ) : (
        <IconButton icon="help" label="Help" onPress={() => shell.stage.open('help')} />
      )}
    </div>
  );
}
