import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { TRIAL_KEY } from '../contracts/controls';
import { playNextTrack, toggleFullscreen } from '../input/shortcuts';
import type { Uses } from '../session/parts';
import { keyName } from '../text/key-names';
import { IconButton } from './buttons';

/** The buttons beside the field. */
export function Toolbar(
  parts: Uses<'screens' | 'runs' | 'notices' | 'preferences' | 'speaker' | 'bindings'>,
): JSX.Element {
  const { screens, runs, bindings } = parts;
  const { isMusicOn } = parts.preferences.settings.value;
  const editor = screens.editor.value;
  return (
    <div class="toolbar">
      <IconButton
        icon="pause"
        label={t('Pause')}
        shortcut={bindings.shortcutOf('pause')}
        onPress={() => runs.pause()}
      />
      <IconButton icon="restart" label={t('Restart')} onPress={() => runs.restart()} />
      <IconButton
        icon={isMusicOn ? 'music' : 'musicOff'}
        label={t('Music')}
        shortcut={bindings.shortcutOf('music')}
        isOn={isMusicOn}
        onPress={() => parts.speaker.toggleMusic()}
      />
      <IconButton
        icon="next"
        label={t('Next track')}
        shortcut={bindings.shortcutOf('nextTrack')}
        onPress={() => playNextTrack(parts)}
      />
      {document.fullscreenEnabled && (
        <IconButton
          icon="fullscreen"
          label={t('Fullscreen')}
          shortcut={bindings.shortcutOf('fullscreen')}
          onPress={toggleFullscreen}
        />
      )}
      {editor ? (
        <IconButton
          icon="edit"
          label={t('{label} ({key})', {
            label: t('Back to editing'),
            key: keyName({ character: TRIAL_KEY }),
          })}
          onPress={() => editor.toggle()}
        />
      ) : (
        <IconButton
          icon="help"
          label={t('Help')}
          shortcut={bindings.shortcutOf('help')}
          onPress={() => screens.open('help')}
        />
      )}
    </div>
  );
}
