import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import { Button } from './buttons';

/** Leaves a run: for the editor if it is a trial, and otherwise for the title. */
export function LeaveButton({ screens, runs }: Uses<'screens' | 'runs'>): JSX.Element {
  const editor = screens.editor.value;
  return editor ? (
    <Button onPress={() => editor.toggle()}>{t('Back to editing')}</Button>
  ) : (
    <Button onPress={() => runs.showTitle()}>{t('Title screen')}</Button>
  );
}
