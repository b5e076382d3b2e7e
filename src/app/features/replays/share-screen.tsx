import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLink } from '../../../formats/link';
import { MOST_TICKS, type Replay, writeReplay } from '../../../formats/replay';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { PageGame } from '../../contracts/page-game';
import { download } from '../../services/file-dialogs';
import { Button } from '../../ui/buttons';
import { copyLink, LinkBox, ownAddress } from '../../ui/link-box';
import { MenuScreen } from '../../ui/menu-screen';
import { linkFormat } from './link-format';
import { ReplayFacts, type ReplayProps } from './replay-facts';
import { watch } from './viewer';

const TOPIC = 'replay';

/** The player's own run: watch it, save it, or send it as a challenge. */
export function ShareScreen(props: ReplayProps): JSX.Element {
  const { screens, notices, replay } = props;
  const link = useMemo(() => linkTo(screens.game, replay), [replay]);
  const save = (): void => download(`${replay.game}-${replay.seed}.replay.json`, writeReplay(replay));
  return (
    <MenuScreen screens={screens} kind="share" heading={t('Replay')}>
      <ReplayFacts {...props} />
      {link ? (
        <LinkBox label={t('Challenge link')} link={link} />
      ) : (
        <p>
          {t('This run is too long for a link. Send it as a file, which opens when dropped on the game.')}
        </p>
      )}
      <div class="actions">
        {link && <Button onPress={() => void copyLink(notices, link)}>{t('Copy link')}</Button>}
        <Button onPress={() => void notices.attempt(TOPIC, msg('The replay was not saved'), save)}>
          {t('Save file')}
        </Button>
        <Button onPress={() => void watch(props, replay)}>{t('Watch')}</Button>
      </div>
    </MenuScreen>
  );
}

/** A link holds an exported site's boards if they fit, so that it outlasts a change to them and opens anywhere. */
export function linkTo(game: PageGame, replay: Replay): string | null {
  if (replay.result.tick > MOST_TICKS) return null;
  const whole = writeLink(game.format, replay, ownAddress());
  return whole || !game.set ? whole : writeLink(linkFormat(game), replay, ownAddress());
}
