import type { JSX } from 'preact';
import type { Notices } from '../notices';
import { IconButton } from './buttons';

/** The messages that wait for the player, each with a button to dismiss it. */
export function NoticeList({ notices }: { readonly notices: Notices }): JSX.Element {
  return (
    <div class="notices">
      {notices.shown.value.map(({ topic, tone, heading, details }) => (
        <div key={topic} class="notice" data-tone={tone} role="alert">
          <strong>{heading}</strong>
          <IconButton icon="close" label="Dismiss" onPress={() => notices.dismiss(topic)} />
          <ul>
            {details.map((detail) => (
              <li key={detail}>{detail}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
