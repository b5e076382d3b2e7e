import { LINK_MARK } from '../../formats/replay';
import { fetched } from '../fetched';
import type { Shell } from '../shell';

/** Fetches all that opens, shows and shares replays. */
export function loadReplays(): Promise<typeof import('./replays')> {
  return fetched(import('./replays'));
}

/** Opens the screen from which the run in hand can be watched, saved or sent. */
export function shareRun(shell: Shell): void {
  void shell.notices.attempt('replay', 'The replay did not open', async () =>
    (await loadReplays()).offerOwnRun(shell),
  );
}

/** Opens the challenge in the page's address, now and whenever the address changes to one. */
export function followChallengeLinks(shell: Shell): void {
  const follow = (): void => {
    const { hash } = location;
    if (!hash.startsWith(LINK_MARK)) return;
    void shell.notices.attempt('replay', 'This challenge cannot be confirmed', async () =>
      (await loadReplays()).offerReplay(shell, hash),
    );
  };
  addEventListener('hashchange', follow);
  follow();
}
