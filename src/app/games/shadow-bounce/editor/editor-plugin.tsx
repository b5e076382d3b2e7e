import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { readLooseBoard } from '../../../../formats/shadow-bounce/board-file';
import { t, translateBoardText } from '../../../../i18n/translate';
import type { Board } from '../../../../rules/shadow-bounce/board';
import type { PageGame } from '../../../contracts/page-game';
import type { BoardDocument, BoardTools, EditorPlugin } from '../../../features/editor/plugin';
import { sceneryOfBoard } from '../scenes';
import { parseBoard, writeBoard } from './board-settings';
import { Overlay } from './overlay';
import { Panel } from './panel';
import { PegTools } from './peg-tools';
import './pegs.css';
import { paintDrawing } from './picture';

/** How Shadow Bounce's boards are edited. */
export function editorPlugin(game: PageGame): EditorPlugin<Board> {
  return {
    blank: () => ({ name: t('Untitled'), pegs: [] }),
    translate: (board) => ({ ...board, hint: board.hint && translateBoardText(board.hint) }),
    write: writeBoard,
    parse: parseBoard,
    readDraft: readLooseBoard,
    tools: (document) => new ShownPegTools(game, document),
  };
}

/** The tools, with their picture, panel and overlay. */
class ShownPegTools extends PegTools implements BoardTools {
  readonly picture: BoardTools['picture'] = computed(() => {
    const board = this.document.history.shown.value;
    const scenery = sceneryOfBoard(board);
    const heat = (this.showsHeat.value && this.analysis.report.value?.heat) || null;
    const drawing = { pegs: board.pegs, scenery, heat, trial: this.lightTrial.value };
    return {
      sprites: this.game.sprites,
      backdrop: scenery,
      paint: (painter) => paintDrawing(painter, drawing),
    };
  });

  constructor(
    private readonly game: PageGame,
    document: BoardDocument<Board>,
  ) {
    super(document);
  }

  panel(): JSX.Element {
    return <Panel editor={this} />;
  }

  overlay(): JSX.Element {
    return <Overlay editor={this} />;
  }
}
