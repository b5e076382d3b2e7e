import type { JSX } from 'preact';
import { asLine } from '../../formats/refusal';
import { t } from '../../i18n/translate';
import { focusFront } from '../input/focus';
import type { Notices } from '../services/notices';
import { Button, IconButton } from './buttons';

/** The messages that wait for the player, each with a button to dismiss it. */
export function NoticeList({ notices }: { readonly notices: Notices }): JSX.Element {
  return (
    <div class="notices">
      {notices.shown.value.map(({ topic, tone, heading, details = [], action, seconds }) => (
        <div key={topic} class="notice" data-tone={tone} data-brief={seconds !== undefined} role="alert">
          <strong>{t(heading)}</strong>
          {action && <Button onPress={leaving(action.onPress)}>{t(action.label)}</Button>}
          {seconds === undefined && (
            <IconButton icon="close" label={t('Dismiss')} onPress={leaving(() => notices.dismiss(topic))} />
          )}
          {details.length > 0 && (
            <ul>
              {details.map(asLine).map((detail) => (
                <li key={detail}>{detail}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </div>
  );
}

/** A notice's button goes when it is pressed, so it hands the focus on first. */
function leaving(onPress: () => void): () => void {
  return () => {
    focusFront();
    onPress();
  };
}
