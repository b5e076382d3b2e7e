import { ALPHABET } from '../../../formats/invaders/format';
import { msg } from '../../../i18n/translatable';
import type { GridBoard } from '../../../rules/grid-board';
import { waveFrame } from '../../../rules/invaders/formation';
import type { PageGame } from '../../contracts/page-game';
import { gridPlugin } from '../../features/editor/grid-tools';
import type { EditorPlugin } from '../../features/editor/plugin';
import { ALIEN_SPRITES } from './palette';

/** How Invaders' waves are edited. */
export function editorPlugin(game: PageGame): EditorPlugin<GridBoard> {
  return gridPlugin({
    game,
    alphabet: ALPHABET,
    size: { columns: 9, rows: 5 },
    brushes: [
      { cell: '1', label: msg('alien|Moth'), picture: ALIEN_SPRITES.moth1 },
      { cell: '2', label: msg('alien|Medusa'), picture: ALIEN_SPRITES.medusa1 },
      { cell: '3', label: msg('alien|Watcher'), picture: ALIEN_SPRITES.watcher1 },
    ],
    unseen: '',
    frame: waveFrame,
  });
}
