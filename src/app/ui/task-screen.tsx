import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import type { Task } from '../services/tasks';
import { Button } from './buttons';
import { Screen } from './screen';

/** Shown while long work is done. */
export function TaskScreen({ task }: { readonly task: Task }): JSX.Element {
  return (
    <Screen kind="task" heading={task.heading}>
      <progress value={task.progress} aria-label={task.heading} />
      <Button main onPress={task.cancel}>
        {t('Cancel')}
      </Button>
    </Screen>
  );
}
