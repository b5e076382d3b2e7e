import type { JSX } from 'preact';
import { msg } from '../../i18n/translatable';
import type { Notices } from '../services/notices';
import './link-box.css';

const TOPIC = 'link';

/** The page's address, for a link to follow. */
export function ownAddress(): string {
  return location.origin + location.pathname;
}

/** Takes a link that has been followed out of the address, so that a reload does not offer it again. */
export function forgetLink(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
}

/** A link that can be selected by hand. */
export function LinkBox({ label, link }: { readonly label: string; readonly link: string }): JSX.Element {
  return (
    <input
      class="link"
      readOnly
      aria-label={label}
      value={link}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

/** Puts a link on the clipboard, or says that it could not. */
export async function copyLink(notices: Notices, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notices.note(TOPIC, msg('Link copied'), { seconds: 2 });
  } catch {
    const details = [msg('The browser keeps its clipboard closed. Copy the link from its box instead.')];
    notices.error(TOPIC, msg('The link was not copied'), details);
  }
}
