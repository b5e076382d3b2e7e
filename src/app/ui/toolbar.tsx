import type { JSX } from 'preact';
import { pickBoards } from '../board-files';
import type { Shell } from '../shell';
import { IconButton } from './buttons';

/** The buttons beside the field. */
export function Toolbar({ shell }: { readonly shell: Shell }): JSX.Element {
  return (
    <div class="toolbar">
      {!shell.isRanked.value && <span class="badge">Unranked</span>}
      <IconButton icon="folder" label="Open boards" onPress={() => pickBoards(shell)} />
      <IconButton icon="home" label="Title screen" onPress={() => shell.showTitle()} />
    </div>
  );
}
