import type { JSX } from 'preact';
import { type BoardSet, type FormatFinder, readSetFile } from '../../../formats/board-set';
import { readBoardsLink } from '../../../formats/boards-link';
import { formatList } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import { gameNamed } from '../../../sim/registry';
import type { PageGame } from '../../contracts/page-game';
import { fetchBoards } from '../../services/fetched';
import type { Uses } from '../../session/parts';
import { Button } from '../../ui/buttons';
import { forgetLink } from '../../ui/link-box';
import { Screen } from '../../ui/screen';
import { Editor, type EditorParts } from './editor';
import { EditorScreen } from './editor-screen';
import type { EditorPlugin } from './plugin';
import './editor.css';
import { SetBadges } from './widgets';

const MOST_NAMES_SHOWN = 8;

/** Opens the editor on the chosen game. `set` is added to its library first. */
export async function edit(
  parts: EditorParts,
  loadPlugin: (game: PageGame) => Promise<EditorPlugin>,
  set?: BoardSet,
): Promise<void> {
  const { game } = parts.screens;
  const [plugin] = await Promise.all([loadPlugin(game), fetchBoards(game.format)]);
  parts.runs.showTitle(game);
  const editor = new Editor(parts, plugin);
  if (set) editor.addSet(set);
  parts.screens.openEditor({
    picture: editor.picture,
    view: (holdCanvas) => <EditorScreen editor={editor} holdCanvas={holdCanvas} />,
    toggle: () => editor.toggle(),
    import: (files) => editor.import(files),
    close: () => editor.close(),
  });
}

type OfferParts = Uses<'screens' | 'runs' | 'games' | 'features'>;

/** Offers to play or to remix the boards in a link. */
export async function offerBoards(parts: OfferParts, link: string): Promise<void> {
  const set = await showGameOf(parts, (formatOf) => readBoardsLink(link, formatOf));
  parts.screens.open(() => <Offer {...parts} set={set} />);
}

/** The same for a set's file. The editor, if it is open, takes the set without asking. */
export async function openSetFile(parts: OfferParts, text: string): Promise<void> {
  const wasEditing = parts.screens.editor.value !== null;
  const set = await showGameOf(parts, (formatOf) => readSetFile(text, formatOf));
  if (wasEditing) parts.features.openEditor(set);
  else parts.screens.open(() => <Offer {...parts} set={set} />);
}

/** Reads a set of any game, and goes to that game's title. */
async function showGameOf(parts: OfferParts, read: (formatOf: FormatFinder) => BoardSet): Promise<BoardSet> {
  const loaded = await parts.games.loadAll();
  const set = read((name) => gameNamed(loaded, name).format);
  const game = gameNamed(loaded, set.game);
  await fetchBoards(game.format, [set.mode]);
  parts.runs.showTitle(game);
  return set;
}

type OfferProps = Uses<'screens' | 'runs' | 'features'> & { readonly set: BoardSet };

function Offer({ screens, runs, features, set }: OfferProps): JSX.Element {
  const names = set.boards.slice(0, MOST_NAMES_SHOWN).map(({ name }) => name);
  const play = (): void => {
    forgetLink();
    runs.play(set);
    runs.offerSaved();
  };
  const remix = (): void => {
    forgetLink();
    features.openEditor(set);
  };
  const contents = t('{boards, plural, one {# board} other {# boards}} for {game}', {
    boards: set.boards.length,
    game: screens.game.title,
  });
  return (
    <Screen kind="offer" heading={set.title ?? contents}>
      {set.author && <p>{t('by {author}', { author: set.author })}</p>}
      {set.title && <p>{contents}</p>}
      <p class="names">{formatList(set.boards.length > names.length ? [...names, '…'] : names, 'unit')}</p>
      <SetBadges format={screens.game.format} set={set} />
      <div class="actions">
        <Button main onPress={play}>
          {t('Play')}
        </Button>
        <Button onPress={remix}>{t('Remix')}</Button>
        <Button onPress={() => screens.back()}>{t('Back')}</Button>
      </div>
    </Screen>
  );
}
