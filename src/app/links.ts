import { BOARDS_MARK, LINK_MARK } from '../formats/replay';
import { loadEditor } from './editor/load';
import { loadReplays } from './replays/load';
import type { Shell } from './shell';

/** Opens the challenge or the boards in the page's address, now and whenever the address changes. */
export function followLinks(shell: Shell): void {
  const follow = (): void => {
    const { hash } = location;
    if (hash.startsWith(LINK_MARK)) {
      void shell.notices.attempt('replay', 'This challenge cannot be confirmed', async () =>
        (await loadReplays()).offerReplay(shell, hash),
      );
    } else if (hash.startsWith(BOARDS_MARK)) {
      void shell.notices.attempt('boards', 'These boards cannot be opened', async () =>
        (await loadEditor()).offerBoards(shell, hash),
      );
    }
  };
  addEventListener('hashchange', follow);
  follow();
}
