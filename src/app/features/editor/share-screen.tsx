import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardSet } from '../../../formats/board-set';
import { writeBoardsLink } from '../../../formats/boards-link';
import { asLine, Refusal } from '../../../formats/refusal';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { Button } from '../../ui/buttons';
import { copyLink, LinkBox, ownAddress } from '../../ui/link-box';
import { MenuScreen } from '../../ui/menu-screen';
import type { Editor } from './editor';
import { SetBadges } from './widgets';

interface Props {
  readonly editor: Editor;
  /** Whether the boards were made for different modes, and the author has chosen none for them all. */
  readonly isMixed?: boolean;
  /** What to share. May throw a `Refusal`. */
  gather(editor: Editor): Promise<BoardSet>;
}

interface Shared {
  readonly set: BoardSet;
  readonly link: string;
}

const TOO_LONG = msg(
  'This is too much for a link. Export a board, or save a set as a file, and send that. It opens when dropped on the game.',
);

/** A link that holds some boards, or the reason why there can be none. */
export function ShareScreen({ editor, isMixed, gather }: Props): JSX.Element {
  const { parts } = editor;
  const outcome = useSignal<Shared | Refusal | null>(null);
  useLayoutEffect(() => {
    void linkTo(gather(editor)).then((value) => Object.assign(outcome, { value }));
  }, []);
  const shared = outcome.value;
  return (
    <MenuScreen screens={parts.screens} kind="share" heading={t('Share')}>
      {shared instanceof Refusal
        ? shared.words.map(asLine).map((fault) => <p key={fault}>{fault}</p>)
        : shared && (
            <>
              <p>{t('Whoever opens this link can play or remix what is in it. No server sees it.')}</p>
              <SetBadges format={parts.screens.game.format} set={shared.set} />
              {isMixed && (
                <p>{t("These boards were made for different modes. All will play in the first one's.")}</p>
              )}
              <LinkBox label={t('Board link')} link={shared.link} />
              <Button onPress={() => void copyLink(parts.notices, shared.link)}>{t('Copy link')}</Button>
            </>
          )}
    </MenuScreen>
  );
}

async function linkTo(gathering: Promise<BoardSet>): Promise<Shared | Refusal> {
  try {
    const set = await gathering;
    const link = writeBoardsLink(set, ownAddress());
    return link ? { set, link } : new Refusal([TOO_LONG]);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
