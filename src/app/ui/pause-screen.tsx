import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { progressionOf } from '../contracts/page-game';
import type { Uses } from '../session/parts';
import { Button } from './buttons';
import { ActionButtons } from './hud-actions';
import { LeaveButton } from './leave-button';
import { ProgressionButton } from './progression-button';
import { Screen } from './screen';

/** The menu over a paused run. */
export function PauseScreen(
  parts: Uses<'screens' | 'driver' | 'runs' | 'features' | 'notices' | 'progress' | 'preferences' | 'tasks'>,
): JSX.Element {
  const { screens, features } = parts;
  const progression = screens.editor.value
    ? undefined
    : progressionOf(screens.game, screens.recording?.setup.mode);
  const inventory = screens.hud.inventory.value;
  return (
    <Screen kind="pause" heading={t('Paused')}>
      <div class="menu">
        <Button main onPress={() => screens.back()}>
          {t('Resume')}
        </Button>
        <Button onPress={() => parts.runs.restart()}>{t('Restart')}</Button>
        {inventory && <Button onPress={() => screens.open('inventory')}>{inventory.label}</Button>}
        <ActionButtons {...parts} screen="pause" />
        <Button onPress={() => screens.open('settings')}>{t('Settings')}</Button>
        <Button onPress={() => screens.open('help')}>{t('Help')}</Button>
        <Button onPress={() => features.shareRun()}>{t('Replay')}</Button>
        <Button onPress={() => features.pickFiles()}>{t('Open files')}</Button>
        {progression && <ProgressionButton {...parts} progression={progression} />}
        <LeaveButton {...parts} />
      </div>
    </Screen>
  );
}
