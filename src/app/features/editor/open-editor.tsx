import type { JSX } from 'preact';
import { type BoardSet, readBoardsLink } from '../../../formats/boards-link';
import { gameNamed } from '../../../sim/registry';
import type { PageGame } from '../../contracts/page-game';
import { fetchBoards } from '../../services/fetched';
import type { Uses } from '../../session/parts';
import { count } from '../../text/words';
import { Button } from '../../ui/buttons';
import { forgetLink } from '../../ui/link-box';
import { Screen } from '../../ui/screen';
import { Editor, type EditorParts } from './editor';
import { EditorScreen } from './editor-screen';
import type { EditorPlugin } from './plugin';
import './editor.css';
import { ModeBadge } from './widgets';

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
  if (set) editor.add(set.boards, set.mode);
  parts.screens.openEditor({
    picture: editor.picture,
    view: (holdCanvas) => <EditorScreen editor={editor} holdCanvas={holdCanvas} />,
    toggle: () => editor.toggle(),
    import: (files) => editor.import(files),
    close: () => editor.close(),
  });
}

/** Offers to play or to remix the boards in a link. */
export async function offerBoards(
  parts: Uses<'screens' | 'runs' | 'games' | 'features'>,
  link: string,
): Promise<void> {
  const loaded = await parts.games.loadAll();
  const set = readBoardsLink(link, (name) => gameNamed(loaded, name).format);
  const game = gameNamed(loaded, set.game);
  await fetchBoards(game.format, [set.mode]);
  parts.runs.showTitle(game);
  parts.screens.open(() => <Offer {...parts} set={set} />);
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
  return (
    <Screen kind="offer" heading={`${count(set.boards.length, 'board')} for ${screens.game.title}`}>
      <p class="names">{[...names, ...(set.boards.length > names.length ? ['…'] : [])].join(', ')}</p>
      <ModeBadge format={screens.game.format} mode={set.mode} />
      <div class="actions">
        <Button main onPress={play}>
          Play
        </Button>
        <Button onPress={remix}>Remix</Button>
        <Button onPress={() => screens.back()}>Back</Button>
      </div>
    </Screen>
  );
}
