import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { playNextTrack, toggleFullscreen } from '../input/shortcuts';
import type { Uses } from '../session/parts';
import { IconButton } from './buttons';

/** The buttons beside the field. */
export function Toolbar(
  parts: Uses<'screens' | 'runs' | 'notices' | 'preferences' | 'speaker'>,
): JSX.Element {
  const { screens, runs } = parts;
  const { isMusicOn } = parts.preferences.settings.value;
  const editor = screens.editor.value;
  return (
    <div class="toolbar">
      <IconButton icon="pause" label={t('Pause')} onPress={() => runs.pause()} />
      <IconButton icon="restart" label={t('Restart')} onPress={() => runs.restart()} />
      <IconButton
        icon={isMusicOn ? 'music' : 'musicOff'}
        label={t('Music')}
        isOn={isMusicOn}
        onPress={() => parts.speaker.toggleMusic()}
      />
      <IconButton icon="next" label={t('Next track')} onPress={() => playNextTrack(parts)} />
      {document.fullscreenEnabled && (
        <IconButton icon="fullscreen" label={t('Fullscreen')} onPress={toggleFullscreen} />
      )}
      {editor ? (
        <IconButton
          icon="edit"
          label={t('{label} ({key})', { label: t('Back to editing'), key: 'T' })}
          onPress={() => editor.toggle()}
        />
      ) : (
        <IconButton icon="help" label={t('Help')} onPress={() => screens.open('help')} />
      )}
    </div>
  );
}
