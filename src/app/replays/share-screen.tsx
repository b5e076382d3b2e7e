import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLink } from '../../formats/link';
import { MOST_TICKS, writeReplay } from '../../formats/replay';
import { download } from '../files/dialogs';
import type { Shell } from '../shell';
import { Button } from '../ui/buttons';
import { MenuScreen } from '../ui/menu-screen';
import { ReplayFacts, type ReplayProps } from './replay-facts';
import { watch } from './viewer';

const TOPIC = 'replay';

/** The player's own run: watch it, save it, or send it as a challenge. */
export function ShareScreen({ shell, replay }: ReplayProps): JSX.Element {
  const link = useMemo(() => {
    const address = location.origin + location.pathname;
    return replay.result.tick > MOST_TICKS ? null : writeLink(shell.game.format, replay, address);
  }, [replay]);
  const save = (): void => download(`${replay.game}-${replay.seed}.replay.json`, writeReplay(replay));
  return (
    <MenuScreen shell={shell} kind="share" heading="Replay">
      <ReplayFacts shell={shell} replay={replay} />
      {link ? (
        <input
          class="link"
          readOnly
          aria-label="Challenge link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <p>This run is too long for a link. Send it as a file, which opens when dropped on the game.</p>
      )}
      <div class="actions">
        {link && <Button onPress={() => void copy(shell, link)}>Copy link</Button>}
        <Button onPress={() => void shell.notices.attempt(TOPIC, 'The replay was not saved', save)}>
          Save file
        </Button>
        <Button onPress={() => void watch(shell, replay)}>Watch</Button>
      </div>
    </MenuScreen>
  );
}

async function copy({ notices }: Shell, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notices.post({ topic: TOPIC, tone: 'note', heading: 'Link copied', details: [], seconds: 2 });
  } catch {
    const details = ['The browser keeps its clipboard closed. Copy the link from its box instead.'];
    notices.post({ topic: TOPIC, tone: 'error', heading: 'The link was not copied', details });
  }
}
