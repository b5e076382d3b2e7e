import explodingBlock from '../../../../res/icons/exploding-block.svg';
import powerBlock from '../../../../res/icons/power-block.svg';
import shadeBlock from '../../../../res/icons/shade-block.svg';
import steelBlock from '../../../../res/icons/steel-block.svg';
import { ALPHABET } from '../../../formats/breakout/format';
import { msg } from '../../../i18n/translatable';
import { levelFrame } from '../../../rules/breakout/blocks';
import type { GridBoard } from '../../../rules/grid-board';
import type { PageGame } from '../../contracts/page-game';
import { gridPlugin } from '../../features/editor/grid-tools';
import type { EditorPlugin } from '../../features/editor/plugin';

/** How Breakout's levels are edited. */
export function editorPlugin(game: PageGame): EditorPlugin<GridBoard> {
  return gridPlugin({
    game,
    alphabet: ALPHABET,
    size: { columns: 16, rows: 10 },
    brushes: [
      ...[...'123456789'].map((cell) => ({ cell, label: msg('Health {hits}', { hits: cell }) })),
      { cell: 'P', label: msg('block|Power-up'), picture: powerBlock },
      { cell: 'E', label: msg('block|Exploding'), picture: explodingBlock },
      { cell: 'S', label: msg('block|Steel'), picture: steelBlock },
      { cell: 'H', label: msg('Shade'), picture: shadeBlock },
    ],
    unseen: 'H',
    frame: levelFrame,
  });
}
