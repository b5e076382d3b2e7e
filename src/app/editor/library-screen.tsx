import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Draft } from '../../formats/saves';
import { Button } from '../ui/buttons';
import { MenuScreen } from '../ui/menu-screen';
import type { Editor } from './editor';
import { Group, Tool } from './parts';
import { ShareScreen } from './share-screen';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** The author's boards, and the built-in ones to start from. Boards ticked in turn make an ordered set. */
export function LibraryScreen({ editor }: { readonly editor: Editor }): JSX.Element {
  const { shell } = editor;
  const { format } = shell.game;
  const drafts = useSignal(editor.drafts());
  const ticked = useSignal<readonly string[]>([]);
  const set = ticked.value.flatMap((id) => drafts.value.filter((draft) => draft.id === id));
  const reload = (): void => {
    drafts.value = editor.drafts();
  };
  const tick = ({ id }: Draft): void => {
    ticked.value = ticked.value.includes(id)
      ? ticked.value.filter((other) => other !== id)
      : [...ticked.value, id];
  };
  const thenBack = (act: () => void) => (): void => {
    act();
    shell.stage.back();
  };
  const remove = (draft: Draft): void => {
    editor.remove(draft, reload);
    reload();
  };
  const share = (): void =>
    shell.stage.open(() => (
      <ShareScreen editor={editor} boards={() => set.map((draft) => editor.boardOf(draft))} />
    ));
  return (
    <MenuScreen shell={shell} kind="library" heading="Library">
      {drafts.value.length === 0 && <p>Boards are saved here as you work.</p>}
      <ul class="drafts">
        {drafts.value.map((draft) => (
          <li key={draft.id}>
            <Tool
              label={`Put ${draft.name} in the set`}
              isOn={set.includes(draft)}
              onPress={() => tick(draft)}
            >
              {set.indexOf(draft) + 1 || '+'}
            </Tool>
            <Tool label={draft.name} onPress={thenBack(() => editor.openDraft(draft))}>
              <span>
                {draft.name} <small>{WHEN.format(new Date(draft.date))}</small>
              </span>
            </Tool>
            <Tool label={`Delete ${draft.name}`} onPress={() => remove(draft)}>
              Delete
            </Tool>
          </li>
        ))}
      </ul>
      {set.length > 0 && <Button onPress={share}>Share the set</Button>}
      <Button onPress={thenBack(() => editor.startBlank())}>New board</Button>
      {editor.modes.map((mode) => (
        <Group key={mode} title={editor.modes.length > 1 ? `Remix from ${mode}` : 'Remix'}>
          {format.builtInBoards(mode).map((board) => (
            <Tool
              key={board.name}
              label={board.name}
              onPress={thenBack(() => editor.add([{ ...board, name: `${board.name} remix` }], mode))}
            />
          ))}
        </Group>
      ))}
    </MenuScreen>
  );
}
